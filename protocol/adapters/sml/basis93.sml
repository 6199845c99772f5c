(* The top level of SML/NJ 0.93, the dialect of the 1998 contest, in today's Standard ML.
   Where it can be, an old exception is another name for today's, so that a handler for either works. *)
structure Today =
struct
  structure Array = Array and IO = IO and List = List and Real = Real and String = String and Vector = Vector
end;

exception Hd = Empty;
exception Nth = Subscript and NthTail = Subscript and Substring = Subscript;
exception Sum = Overflow and Diff = Overflow and Prod = Overflow and Neg = Overflow and Abs = Overflow;
exception Floor = Overflow and Mod = Div and Quot = Div;
exception Tl and Ord and Sqrt and Exp and Ln and Interrupt and Io of string;

infix 7 quot rem;

structure List =
struct
  open Today.List
  exception Hd = Hd and Tl = Tl and Nth = Nth and NthTail = NthTail
  fun tl (_ :: rest) = rest | tl [] = raise Tl
  val nthtail = drop
  fun fold f list start = foldr f start list
  fun revfold f list start = foldl f start list
  fun app f list = Today.List.app (ignore o f) list
  fun revapp f list = app f (rev list)
end;

val tl = List.tl and nth = List.nth and nthtail = List.nthtail and exists = List.exists
and fold = List.fold and revfold = List.revfold and app = List.app and revapp = List.revapp;

(* There were no characters, only strings of length 1. *)
structure String =
struct
  open Today.String
  exception Substring = Substring and Chr = Chr and Ord = Ord
  val length = size
  fun explode text = List.map str (Today.String.explode text)
  val implode = concat
  fun ordof (text, index) = Char.ord (sub (text, index)) handle Subscript => raise Ord
  fun ord text = ordof (text, 0)
  fun chr code = str (Char.chr code)
  val print = TextIO.print
end;

val explode = String.explode and implode = String.implode
and ordof = String.ordof and ord = String.ord and chr = String.chr;

structure Integer =
struct
  open Int
  exception Sum = Sum and Diff = Diff and Prod = Prod and Neg = Neg and Quot = Quot and Abs = Abs
  exception Div = Div and Mod = Mod and Overflow = Overflow
  val makestring = toString
  val print = TextIO.print o toString
end;

val max = Int.max and min = Int.min and op quot = Int.quot and op rem = Int.rem;

(* It was overloaded. Where whole numbers are not enough, the files `overloaded-*.sml` follow. *)
val makestring = Int.toString;

structure Real =
struct
  open Today.Real
  exception Floor = Floor and Sqrt = Sqrt and Exp = Exp and Ln = Ln and Div = Div and Overflow = Overflow
  val real = fromInt and truncate = trunc and ceiling = ceil
  val sin = Math.sin and cos = Math.cos and arctan = Math.atan
  fun sqrt x = if x < 0.0 then raise Sqrt else Math.sqrt x
  fun ln x = if x <= 0.0 then raise Ln else Math.ln x
  fun exp x = if isFinite (Math.exp x) then Math.exp x else raise Exp
  val makestring = toString
  val print = TextIO.print o toString
end;

val truncate = Real.truncate and ceiling = Real.ceiling and sqrt = Real.sqrt and ln = Real.ln and exp = Real.exp
and sin = Real.sin and cos = Real.cos and arctan = Real.arctan;

structure Bool =
struct
  open Bool
  val makestring = toString
  val print = TextIO.print o toString
end;

structure Bits =
struct
  local
    fun onWords operation (a, b) = Word.toIntX (operation (Word.fromInt a, Word.fromInt b))
  in
    val andb = onWords Word.andb and orb = onWords Word.orb and xorb = onWords Word.xorb
    val lshift = onWords Word.<< and rshift = onWords Word.~>>
    fun notb a = ~1 - a
  end
end;

structure Ref =
struct
  val ! = ! and op := = op :=
  fun inc counter = counter := !counter + 1
  fun dec counter = counter := !counter - 1
end;

val inc = Ref.inc and dec = Ref.dec;

fun value before _ = value;

(* A solution may open these. So they leave out today's `app`, `exists` and `foldl`, which would hide those for lists. *)
structure Array =
struct
  type 'a array = 'a array
  exception Size = Size and Subscript = Subscript
  val array = Array.array and tabulate = Array.tabulate and sub = Array.sub and update = Array.update
  val length = Array.length and arrayoflist = Array.fromList and fromList = Array.fromList
end;

structure Vector =
struct
  type 'a vector = 'a vector
  exception Size = Size and Subscript = Subscript
  val tabulate = Vector.tabulate and sub = Vector.sub and length = Vector.length
  val vector = Vector.fromList and fromList = Vector.fromList
end;

structure RealArray =
struct
  open Array
  type realarray = real array
  exception RealSubscript = Subscript
end;

structure ByteArray =
struct
  type bytearray = int array
  exception Size = Size and Subscript = Subscript and Range
  local
    fun byte value = if value < 0 orelse value > 255 then raise Range else value
    fun toList (bytes : bytearray) = Today.Array.foldr op :: [] bytes
  in
    fun array (size, value) = Array.array (size, byte value)
    fun sub (bytes : bytearray, index) = Array.sub (bytes, index)
    fun update (bytes, index, value) = Array.update (bytes, index, byte value)
    fun length (bytes : bytearray) = Array.length bytes
    fun extract (bytes, start, size) = implode (List.tabulate (size, fn index => chr (sub (bytes, start + index))))
    fun fold f bytes = List.fold f (toList bytes)
    fun revfold f bytes = List.revfold f (toList bytes)
    fun app f bytes = List.app f (toList bytes)
    fun revapp f bytes = List.revapp f (toList bytes)
  end
end;

structure IO =
struct
  type instream = TextIO.instream and outstream = TextIO.outstream
  exception Io = Io
  local
    fun opening how name = how name handle Today.IO.Io _ => raise Io name
  in
    val open_in = opening TextIO.openIn and open_out = opening TextIO.openOut and open_append = opening TextIO.openAppend
  end
  val std_in = TextIO.stdIn and std_out = TextIO.stdOut and std_err = TextIO.stdErr
  val open_string = TextIO.openString and close_in = TextIO.closeIn and close_out = TextIO.closeOut
  val output = TextIO.output and flush_out = TextIO.flushOut and input = TextIO.inputN and end_of_stream = TextIO.endOfStream
  fun outputc stream text = output (stream, text)
  fun inputc stream count = input (stream, count)
  fun input_line stream = getOpt (TextIO.inputLine stream, "")
  fun lookahead stream = getOpt (Option.map str (TextIO.lookahead stream), "")
  fun can_input stream = size (lookahead stream)
  fun is_term_in (_ : instream) = false
  fun is_term_out (_ : outstream) = false
end;

open IO;

(* Solutions set these to see a whole board at the prompt, and use the clock to end a search or as a seed. *)
structure System =
struct
  structure Print =
  struct
    val printDepth = ref 5 and printLength = ref 12 and stringDepth = ref 70 and linewidth = ref 79
    val signatures = ref 2 and printLoop = ref true
  end
  structure Control =
  struct
    structure Print = Print
    structure Runtime = struct val gcmessages = ref 0 and softmax = ref 0 and ratio = ref 0 end
    val primaryPrompt = ref "- " and secondaryPrompt = ref "= "
  end
  structure Timer =
  struct
    datatype time = TIME of {sec : int, usec : int}
    type timer = Timer.real_timer
    local
      fun fromMicroseconds count = TIME {sec = count div 1000000, usec = count mod 1000000}
    in
      val start_timer = Timer.startRealTimer
      fun check_timer timer = fromMicroseconds (Int.fromLarge (Time.toMicroseconds (Timer.checkRealTimer timer)))
      fun microseconds (TIME {sec, usec}) = 1000000 * sec + usec
      fun add_time (a, b) = fromMicroseconds (microseconds a + microseconds b)
      fun sub_time (a, b) = fromMicroseconds (microseconds a - microseconds b)
      fun earlier (a, b) = microseconds a < microseconds b
      fun makestring time = Real.fmt (StringCvt.FIX (SOME 6)) (real (microseconds time) / 1000000.0)
    end
  end
end;
