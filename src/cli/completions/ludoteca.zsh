#compdef ludoteca
_ludoteca() {
  local typed="" choices="" word
  set -- "${(@)words[2,CURRENT-1]}"
  while (($#)); do
    word=$1 && shift
    if [[ " @VALUED@ " == *" $word "* ]]; then
      (($#)) && shift || typed="$word "
    elif [[ $word != -* ]]; then
      typed+="$word "
    fi
  done
  case $typed in
@CASES@
  esac
  [[ $PREFIX == -* ]] && choices="@FLAGS@"
  compadd -S '' -- ${(M)${=choices}:#*=}
  compadd -- ${${=choices}:#*=}
  compset -P '*='
  _files
}
if [[ $funcstack[1] == _ludoteca ]]; then _ludoteca "$@"; else compdef _ludoteca ludoteca; fi
