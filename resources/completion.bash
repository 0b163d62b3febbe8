# shellcheck shell=bash
# Completes Edgewise's commands, flags, choices, datasets and runs, and otherwise files.
_edgewise() {
    local word
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$(printf %q "$word")")
    done < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _edgewise edgewise
