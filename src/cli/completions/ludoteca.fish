function __ludoteca_choices
    set -l typed ""
    set -l flag ""
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag ""
        else if contains -- $word @VALUED@
            set flag "$word "
        else if not string match -q -- '-*' $word
            set typed "$typed$word "
        end
    end
    test -n "$flag"; and set typed $flag
    string match -q -- '-*' (commandline -ct); and string split ' ' -- '@FLAGS@'
    switch $typed
@CASES@
    end
end
complete -c ludoteca -a '(__ludoteca_choices)'
