#compdef prdesk
# Commands and options are read from the program's own help, so this never falls behind it.
local -a offered
if [[ $PREFIX == -* ]]; then
    offered=(${(f)"$($words[1] ${${words[2]}:#-*} --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p')"})
    compadd -a offered
elif (( CURRENT == 2 )); then
    offered=(${(f)"$($words[1] --help | sed -n 's/^  \([a-z][a-z-]*\)  */\1:/p')"})
    _describe command offered
else
    _files
fi
