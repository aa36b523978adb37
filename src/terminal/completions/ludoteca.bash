# Tab completion for ludoteca. Load it with: eval "$(ludoteca --completions bash)"
_ludoteca() {
    # Bash's own list of words is also split at "=" and ":", so the line is split again here.
    local finished_word=$'^ *((\\\\.|"[^"]*"|\'[^\']*\'|[^ \\\\"\'])+) +'
    local current=${COMP_LINE:0:COMP_POINT} words=()
    while [[ $current =~ $finished_word ]]; do
        words+=("${BASH_REMATCH[1]}")
        current=${current:${#BASH_REMATCH[0]}}
    done

    local key='' flag='' option='' flags_with_value=' @FLAGS_WITH_VALUE@ ' word
    for word in "${words[@]:1}"; do
        if [[ $flag ]]; then
            flag=''
        elif [[ $flags_with_value == *" $word "* ]]; then
            flag=$word
        elif [[ $word == *: ]]; then
            key=''
        elif [[ $word != -* && $word != *=* ]]; then
            key+="$word "
        fi
    done
    if [[ $flag ]]; then
        key="$flag="
    elif [[ $current =~ ^[a-z-]+= ]]; then
        option=${BASH_REMATCH[0]}
        key=$option$key
    elif [[ $current == -* ]]; then
        key=-
    fi

    local choices='' files=never
    case $key in
    # @RULES@
    esac

    local value=${current#"$option"} kept=$option
    [[ $COMP_WORDBREAKS == *=* ]] && kept=''
    COMPREPLY=()
    for word in $choices; do
        [[ $word == "$value"* ]] && COMPREPLY+=("$kept$word")
    done
    # If no word fits, Bash completes and quotes file names by itself. Bash 3 has no compopt.
    if [[ $files == never ]]; then
        compopt +o default 2>/dev/null
    elif [[ $files == always && ${#COMPREPLY[@]} != 0 ]]; then
        while IFS= read -r word; do
            COMPREPLY+=("$word")
        done < <(compgen -f -- "$value")
    fi
    [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
    return 0
}
complete -o default -F _ludoteca ludoteca
