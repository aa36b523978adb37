### The errors of Texthopsen.

hop-error-too-short = the text has fewer than two letters, so Bella and Amira cannot both start
hop-error-too-short-fix = use a text in the Latin alphabet; only a to z, ä, ö, ü and ß count
hop-error-two-texts = this is a second text
hop-error-two-texts-fix = give either a file or `text=`
hop-error-two-views = `trace` and `starts` cannot be shown together
hop-error-two-views-fix = ask for one at a time
hop-error-excerpt-and-random = `excerpt=` and `random=` are two ways to choose the letters
hop-error-excerpt-and-random-fix = give only one of them
hop-error-trace-too-long = the text is too large for `all`, which shows at most { $most } letters
hop-error-trace-too-long-fix = leave out `all`
hop-error-excerpt-too-long =
    { $count ->
        [one] the excerpt is longer than the text, which has { $count } letter
       *[other] the excerpt is longer than the text, which has { $count } letters
    }
hop-error-excerpt-too-long-fix = ask for fewer letters, or race a longer text first
hop-error-file-changed = the file has changed since it was raced, and the old text was too long to keep
hop-error-file-changed-fix = race the new text with `hop { $file }`, or the built-in text with `hop new`
hop-error-long-pipe = the last text came through a pipe and was too long to keep
hop-error-long-pipe-fix = race a file, or the built-in text with `hop new`
# $cause is another error.
hop-error-not-saved = the last text of `hop` cannot be saved: { $cause }
hop-error-not-saved-fix = replace that text with `hop new`, and then save again
