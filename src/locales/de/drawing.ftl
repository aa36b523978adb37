drawing-error-character = das Zeichen { $character } ({ $code }) in { $text } fehlt in der Schrift des PDFs
drawing-error-right-to-left = { $text } ist von rechts nach links geschrieben, was im PDF nicht möglich ist
