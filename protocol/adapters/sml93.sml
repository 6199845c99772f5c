(* The common names of SML/NJ 0.93, the dialect of the 1998 contest, in today's Standard ML. *)
exception Nth and NthTail and Hd and Tl and Ord and Chr;

fun hd (x :: _) = x | hd [] = raise Hd;
fun tl (_ :: rest) = rest | tl [] = raise Tl;
fun nth (list, index) = List.nth (list, index) handle Subscript => raise Nth;
fun nthtail (list, count) = List.drop (list, count) handle Subscript => raise NthTail;
fun fold f list start = List.foldr f start list;
fun revfold f list start = List.foldl f start list;
fun app f list = List.app (fn x => ignore (f x)) list;
fun revapp f list = app f (List.rev list);
val exists = List.exists;

(* There were no characters, only strings of length 1. *)
fun explode text = List.map String.str (String.explode text);
val implode = String.concat;
fun ordof (text, index) = Char.ord (String.sub (text, index)) handle Subscript => raise Ord;
fun ord text = ordof (text, 0);
fun chr code = String.str (Char.chr code) handle General.Chr => raise Chr;

(* It was overloaded; solutions use it on numbers. *)
val makestring = Int.toString;
val max = Int.max;
val min = Int.min;
infix 7 quot rem;
val op quot = Int.quot;
val op rem = Int.rem;
val truncate = Real.trunc;
val sqrt = Math.sqrt;
fun inc counter = counter := !counter + 1;
fun dec counter = counter := !counter - 1;

val std_out = TextIO.stdOut;
val output = TextIO.output;
val flush_out = TextIO.flushOut;

structure List =
struct
  open List
  val fold = fold and revfold = revfold and nthtail = nthtail
end;
