(* Makes a bot of a solution to the 1998 assignment. This is compiled before the solution,
   so that whatever names the solution defines, they change nothing here. *)
structure SpielzugAdapter =
struct
  (* The solution's own printing may have left a line open. *)
  fun say line = (TextIO.output (TextIO.stdOut, "\n" ^ line ^ "\n"); TextIO.flushOut TextIO.stdOut)

  fun number n = if n < 0 then "-" ^ Int.toString (~n) else Int.toString n

  (* Where a cell stands in the solution's list. Rows count from the top, and both from 0. *)
  val layouts =
    [ fn (row, column) => 7 * row + column
    , fn (row, column) => 7 * (5 - row) + column
    , fn (row, column) => 6 * column + row
    , fn (row, column) => 6 * column + 5 - row ]

  val cells = List.tabulate (42, fn index => (index div 7, index mod 7))

  fun serve (leer, gelb, rot) (spielzug : ''farbe list * ''farbe * int -> ''farbe list * int * int) : unit =
    let
      (* A first stone in column 2 shows which colour may start, and how the list is laid out. *)
      fun trial (first, second) =
        let
          val (board, _, _) = spielzug (List.map (fn _ => leer) cells, first, 2)
          fun fits layout = List.nth (board, layout (5, 1)) = first
        in
          Option.map (fn layout => (first, second, layout)) (List.find fits layouts)
        end
        handle _ => NONE

      val (red, yellow, layout) =
        case trial (rot, gelb) of
          SOME found => found
        | NONE => Option.getOpt (trial (gelb, rot), (rot, gelb, hd layouts))

      fun colour #"r" = red
        | colour #"y" = yellow
        | colour _ = leer

      fun letter farbe = if farbe = red then "r" else if farbe = yellow then "y" else "."

      fun read rows =
        List.tabulate (42, fn index =>
          case List.find (fn cell => layout cell = index) cells of
            SOME (row, column) => colour (String.sub (rows, 8 * row + column))
          | NONE => leer)

      fun write board =
        if List.length board <> 42 then Int.toString (List.length board) ^ "-cells-long"
        else
          String.concatWith "/" (List.tabulate (6, fn row =>
            String.concat (List.tabulate (7, fn column => letter (List.nth (board, layout (row, column)))))))

      fun call (rows, stone, column) = spielzug (read rows, colour (String.sub (stone, 0)), column)

      fun answer ("hello" :: _) = "= sml 1"
        | answer ("choose" :: _ :: rows :: stone :: _) =
            if List.map String.size (String.fields (fn c => c = #"/") rows) <> [7, 7, 7, 7, 7, 7]
            then "? bad-board the assignment has 7 columns and 6 rows"
            else "= " ^ number (#2 (call (rows, stone, 0)))
        | answer ["call", rows, stone, column] =
            let val (board, played, message) = call (rows, stone, Option.getOpt (Int.fromString column, 0))
            in String.concatWith " " ["=", write board, number played, number message] end
        | answer _ = "? unknown-command"

      fun loop () =
        case Option.map (String.tokens Char.isSpace) (TextIO.inputLine TextIO.stdIn) of
          NONE => ()
        | SOME ["quit"] => ()
        | SOME words => (say (answer words handle error => "? exception " ^ exnMessage error); loop ())
    in
      loop ();
      OS.Process.exit OS.Process.success
    end
end;
