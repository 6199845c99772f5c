(* A starter bot for any game, which plays the middle one of the legal moves. Make `choose` cleverer.
   It needs Poly/ML. A solution to the 1998 assignment needs none of this.

       spielzug check connect4 src:bot.sml *)

(* In Connect Four, `view` is the rows from the top, with "/" between them. *)
fun choose (view : string, stone : string, legal : string list) = List.nth (legal, length legal div 2)

fun legalMoves option = tl (String.tokens (Char.contains "=,") option)

(* `print` flushes. Without that, the referee never sees the reply. *)
fun serve () =
  case Option.map (String.tokens Char.isSpace) (TextIO.inputLine TextIO.stdIn) of
    NONE => ()
  | SOME ["quit"] => ()
  | SOME ["hello"] => (print "= starter-sml 1\n"; serve ())
  | SOME ("choose" :: _ :: view :: stone :: options) =>
      (print ("= " ^ choose (view, stone, legalMoves (List.last options)) ^ "\n"); serve ())
  | SOME _ => serve ()

val () = (serve (); OS.Process.terminate OS.Process.success)
