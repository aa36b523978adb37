_ludoteca() {
    local line=${COMP_LINE:0:COMP_POINT} typed="" choices="" word
    # COMP_WORDS is split at "=", so the line is split again at spaces alone.
    local current=${line##* } before
    read -ra before <<<"${line% *}"
    set -- "${before[@]:1}"
    while (($#)); do
        word=$1 && shift
        if [[ " @VALUED@ " == *" $word "* ]]; then
            shift || typed="$word "
        elif [[ $word != -* ]]; then
            typed+="$word "
        fi
    done
    case $typed in
@CASES@
    esac
    [[ $current == -* ]] && choices="@FLAGS@"
    COMPREPLY=($(compgen -W "$choices" -- "$current"))
    [[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace 2>/dev/null
    [[ $current == *=* && $COMP_WORDBREAKS == *=* ]] && COMPREPLY=("${COMPREPLY[@]#*=}")
    return 0
}
complete -o default -F _ludoteca ludoteca
