### La bienvenida y el prompt de la consola.

shell-banner = <b>ludoteca { $version }</b>: cinco juegos para el aula. Prueba uno:
shell-banner-keys = `help` da ayuda, `demo` muestra las lecciones, Tab completa y Ctrl-D sale.
shell-language-offer = Escribe `lang { $code }` para usar ludoteca en español.
shell-press-enter = (presiona Enter para seguir)
shell-help-clear = Limpia la pantalla.
