#compdef ludoteca
# Tab completion for ludoteca. Load it after compinit with: eval "$(ludoteca --completions zsh)"
_ludoteca() {
    local key='' flag='' flags_with_value=' @FLAGS_WITH_VALUE@ ' word
    for word in "${(@)words[2,CURRENT-1]}"; do
        if [[ -n $flag ]]; then
            flag=''
        elif [[ $flags_with_value == *" $word "* ]]; then
            flag=$word
        elif [[ $word == *: ]]; then
            key=''
        elif [[ $word != -* && $word != *=* ]]; then
            key+="$word "
        fi
    done
    if [[ -n $flag ]]; then
        key="$flag="
    elif compset -P '[a-z-]##='; then
        key=$IPREFIX$key
    elif [[ $PREFIX == -* ]]; then
        key=-
    fi

    local choices='' files=never
    case $key in
    # @RULES@
    esac

    local -a all=(${=choices})
    compadd -S '' -- ${(M)all:#*=}
    compadd -- ${all:#*=}
    if [[ $files == always || ($files == if-no-word-fits && $compstate[nmatches] == 0) ]]; then
        _files
    fi
    ((compstate[nmatches] > 0))
}
if [[ $funcstack[1] == _ludoteca ]]; then _ludoteca "$@"; else compdef _ludoteca ludoteca; fi
