# shellcheck shell=bash
# Commands and options are read from the program's own help, so this never falls behind it.
_prdesk() {
    local word=${COMP_WORDS[COMP_CWORD]} commands command='' earlier offered=''
    commands=$("$1" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
    for earlier in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [ -z "$command" ] && grep -qxF -- "$earlier" <<<"$commands"; then command=$earlier; fi
    done

    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --results) offered='none recent all' ;;
    --format) offered='md html csv json' ;;
    --method) offered='merge squash rebase' ;;
    --lang) offered='en zh' ;;
    --profile) ;;
    *)
        if [[ $word == -* ]]; then
            offered=$("$1" ${command:+"$command"} --help | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p')
        elif [ -z "$command" ]; then
            offered=$commands
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$word")
}
complete -o default -F _prdesk prdesk
