# Tab completion for ludoteca. Load it with: ludoteca --completions fish | source

# Prints the "name=" with which the current word starts, if there is one.
function __ludoteca_option
    string match -r -- '^[a-z-]+=' (commandline -ct)
end

function __ludoteca_key
    set -l key ''
    set -l flag ''
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag ''
        else if contains -- $word @FLAGS_WITH_VALUE@
            set flag $word
        else if string match -q -- '*:' $word
            set key ''
        else if not string match -qr -- '^-|=' $word
            set key "$key$word "
        end
    end
    if test -n "$flag"
        set key "$flag="
    else if set -l option (__ludoteca_option)
        set key "$option$key"
    else if string match -q -- '-*' (commandline -ct)
        set key -
    end
    printf '%s\n' $key
end

# Prints when file names are offered, and then the words to offer.
function __ludoteca_rule
    switch (__ludoteca_key)
    # @RULES@
    case '*'; echo never
    end
end

function __ludoteca_words
    set -l option (__ludoteca_option)
    set -l rule (__ludoteca_rule)
    string join \n -- "$option"$rule[2..]
end

function __ludoteca_offers_files
    set -l rule (__ludoteca_rule)
    set -l current (commandline -ct)
    test $rule[1] = always
    or begin
        test $rule[1] = if-no-word-fits
        and not string match -q -- "$current*" (__ludoteca_words)
    end
end

complete -c ludoteca --no-files --arguments '(__ludoteca_words)'
complete -c ludoteca --condition __ludoteca_offers_files --force-files
