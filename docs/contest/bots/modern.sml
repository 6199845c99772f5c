(* A solution in today's Standard ML. The first row of the list is the top one, and red starts. *)
datatype Farbe = leer | gelb | rot;

local
  fun at board (row, column) =
    if row < 0 orelse row > 5 orelse column < 0 orelse column > 6 then leer else List.nth (board, 7 * row + column)
  fun count stone board = length (List.filter (fn cell => cell = stone) board)
  fun other rot = gelb
    | other _ = rot
  fun hasFour stone board =
    let
      fun line index (down, right) =
        List.all (fn k => at board (index div 7 + k * down, index mod 7 + k * right) = stone) [0, 1, 2, 3]
    in
      List.exists (fn index => List.exists (line index) [(0, 1), (1, 0), (1, 1), (1, ~1)]) (List.tabulate (42, fn i => i))
    end
  fun isOpen board column = at board (0, column - 1) = leer
  fun drop board stone column =
    let val index = 7 * valOf (List.find (fn row => at board (row, column - 1) = leer) [5, 4, 3, 2, 1, 0]) + column - 1
    in List.take (board, index) @ stone :: List.drop (board, index + 1) end
  (* Wins if it can, blocks if it must, and otherwise keeps to the centre. *)
  fun choice board stone =
    let
      val columns = List.filter (isOpen board) [4, 3, 5, 2, 6, 1, 7]
      fun winning side = List.filter (fn column => hasFour side (drop board side column)) columns
    in hd (winning stone @ winning (other stone) @ columns) end
in
  fun newSpielzug (board : Farbe list, stone : Farbe, column : int) =
    if hasFour (other stone) board then (board, 0, 2)
    else if count leer board = 0 then (board, 0, 3)
    else if stone <> (if count rot board = count gelb board then rot else gelb) then (board, 0, 6)
    else if column < 0 orelse column > 7 then (board, 0, 5)
    else if column = 0 then newSpielzug (board, stone, choice board stone)
    else if not (isOpen board column) then (board, 0, 4)
    else
      let val next = drop board stone column
      in (next, column, if hasFour stone next then 1 else if count leer next = 0 then 3 else 0) end
end;
