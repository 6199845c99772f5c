(* Makes a bot of a solution to the 1998 assignment. This is compiled before the solution,
   so that whatever names the solution defines, they change nothing here. *)
structure SpielzugAdapter =
struct
  (* The adapter keeps the real streams. What the solution prints goes to stderr, and it reads nothing. *)
  val replies = TextIO.mkOutstream (TextIO.getOutstream TextIO.stdOut)
  val requests = TextIO.mkInstream (TextIO.getInstream TextIO.stdIn)
  val () = TextIO.setOutstream (TextIO.stdOut, TextIO.getOutstream TextIO.stdErr)
  val () = TextIO.setInstream (TextIO.stdIn, TextIO.getInstream (TextIO.openString ""))

  (* The compiler may have left a line open. *)
  fun say line = (TextIO.output (replies, "\n" ^ line ^ "\n"); TextIO.flushOut replies)

  (* Poly/ML's usual exit takes 0.4 s. *)
  fun quit () : unit = (TextIO.flushOut TextIO.stdOut; OS.Process.terminate OS.Process.success)

  fun number n = if n < 0 then "-" ^ Int.toString (~n) else Int.toString n

  (* Where a cell stands in the solution's list. Rows count from the top, and both from 0. *)
  val fromTheLeft =
    [ ("rows-from-top", fn (row, column) => 7 * row + column)
    , ("rows-from-bottom", fn (row, column) => 7 * (5 - row) + column)
    , ("columns-from-top", fn (row, column) => 6 * column + row)
    , ("columns-from-bottom", fn (row, column) => 6 * column + 5 - row) ]

  fun mirrored (name, index) = (name ^ "-mirrored", fn (row, column) => index (row, 6 - column))

  val layouts = fromTheLeft @ List.map mirrored fromTheLeft

  val columns = List.tabulate (7, fn column => column)
  val cells = List.tabulate (42, fn index => (index div 7, index mod 7))

  fun sum numbers = List.foldl op+ 0 numbers

  (* The first of the items whose score is highest. *)
  fun best score items =
    List.foldl (fn (item, leader) => if score item > score leader then item else leader) (hd items) items

  fun serve (leer, gelb, rot) (spielzug : ''farbe list * ''farbe * int -> ''farbe list * int * int) : unit =
    let
      (* A first stone in each column shows which colour may start, and how the list is laid out. *)
      fun firstStones farbe =
        let
          fun landing column =
            let val (board, _, _) = spielzug (List.map (fn _ => leer) cells, farbe, column + 1)
            in
              Option.map (fn index => (column, index))
                (List.find (fn index => List.nth (board, index) <> leer) (List.tabulate (42, fn index => index)))
            end
            handle _ => NONE
        in
          List.mapPartial landing columns
        end

      val (ofRot, ofGelb) = (firstStones rot, firstStones gelb)

      (* The protocol's red is the colour that starts. *)
      val (starts, red, yellow) =
        case (ofRot, ofGelb) of
          ([], _ :: _) => ("gelb", gelb, rot)
        | (_ :: _, _ :: _) => ("both", rot, gelb)
        | _ => ("rot", rot, gelb)

      (* A faulty solution may miss the column, so a stone in the bottom row counts for something too. *)
      fun fit (_, layout) =
        let
          fun points (column, index) =
            if layout (5, column) = index then 3
            else if List.exists (fn other => layout (5, other) = index) columns then 2
            else 0
        in
          sum (List.map points (ofRot @ ofGelb))
        end

      val (layoutName, layout) = best fit layouts

      fun colour (red, _) #"r" = red
        | colour (_, yellow) #"y" = yellow
        | colour _ _ = leer

      fun letter (red, yellow) farbe = if farbe = red then "r" else if farbe = yellow then "y" else "."

      val cellsInOrder = List.tabulate (42, fn index => valOf (List.find (fn cell => layout cell = index) cells))

      fun read colours rows = List.map (fn (row, column) => colour colours (String.sub (rows, 8 * row + column))) cellsInOrder

      fun write colours board =
        if List.length board <> 42 then Int.toString (List.length board) ^ "-cells-long"
        else
          String.concatWith "/" (List.tabulate (6, fn row =>
            String.concat (List.map (fn column => letter colours (List.nth (board, layout (row, column)))) columns)))

      fun call colours (rows, stone, column) =
        spielzug (read colours rows, colour colours (String.sub (stone, 0)), column)

      fun isStandard rows = List.map String.size (String.fields (fn c => c = #"/") rows) = [7, 7, 7, 7, 7, 7]

      val otherSize = "? bad-board the assignment has 7 columns and 6 rows"

      (* A message from 4 on refuses the call, and so explains a column that is no move. *)
      fun choice (_, column, message) = "= " ^ number column ^ (if message >= 4 then " message=" ^ number message else "")

      fun answer ("hello" :: _) = "= sml 1 starts=" ^ starts ^ " cells=" ^ layoutName
        | answer ("choose" :: _ :: rows :: stone :: _) =
            if isStandard rows then choice (call (red, yellow) (rows, stone, 0)) else otherSize
        | answer ("spielzug" :: _ :: rows :: stone :: column :: options) =
            if isStandard rows then
              let
                val colours = if List.exists (fn word => word = "swapped=yes") options then (yellow, red) else (red, yellow)
                val (board, played, message) = call colours (rows, stone, valOf (Int.fromString column))
              in
                String.concatWith " " ["=", write colours board, number played, number message]
              end
            else otherSize
        | answer _ = "? unknown-command"

      fun loop () =
        case Option.map (String.tokens Char.isSpace) (TextIO.inputLine requests) of
          NONE => ()
        | SOME ["quit"] => ()
        | SOME words => (say (answer words handle error => "? exception " ^ exnMessage error); loop ())
    in
      loop ();
      quit ()
    end

  (* For a trial, which only finds out whether the solution compiles, and its function has the right type. *)
  fun load file =
    (use file; say "spielzug: the solution is loaded")
    handle error => (say ("spielzug: loading has raised " ^ exnMessage error); quit ())

  fun fits colours spielzug = (ignore (fn () => serve colours spielzug); say "spielzug: its function fits"; quit ())
end;

(* For a solution that leaves this to the contest. One that declares its own hides it. *)
datatype Farbe = leer | gelb | rot;

(* The referee writes `val f = fn x => x spielzugInto E` for a `val f = E` that the value restriction refuses. *)
infix 0 spielzugInto;
fun x spielzugInto f = f x;
