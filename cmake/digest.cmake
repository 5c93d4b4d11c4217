# Run as a script: writes OUTPUT, a source file that defines modelsDigest() from the files in SOURCES.
foreach(source IN LISTS SOURCES)
    file(SHA1 ${source} hash)
    string(SHA1 digest "${digest}${hash}")
endforeach()
file(WRITE ${OUTPUT} "#include \"domain/version.h\"\nQByteArray prdesk::modelsDigest() { return \"${digest}\"; }\n")
