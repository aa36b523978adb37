### Die Begrüßung und die Eingabezeile der Shell.

shell-banner = <b>ludoteca { $version }</b>: fünf Spiele für den Unterricht. Probiere eines aus:
shell-banner-keys = `help` erklärt, `demo` zeigt Lektionen, Tab vervollständigt, Strg+D beendet.
shell-language-offer = Mit `lang { $code }` spricht ludoteca Deutsch.
shell-press-enter = (weiter mit Enter)
shell-help-clear = Leert den Bildschirm.
