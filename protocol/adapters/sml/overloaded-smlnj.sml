(* In SML/NJ 0.93, `print` and `makestring` took several types, and `=` took reals. This gives today's SML/NJ the same. *)
Control.overloadKW := true;
overload makestring : ('a -> string) as Integer.makestring and Real.makestring and Bool.makestring;
overload print : ('a -> unit) as String.print and Integer.print and Real.print and Bool.print;
Control.overloadKW := false;

local
  structure Object = Unsafe.Object
  fun usual (a : ''a, b) = a = b
  (* Compares two values by their cells. *)
  fun same (a, b) =
    case (Object.rep a, Object.rep b) of
      (Object.Real, Object.Real) => Real.== (Object.toReal a, Object.toReal b)
    | (Object.Pair, Object.Pair) => sameParts (a, b)
    | (Object.Record, Object.Record) => sameParts (a, b)
    | _ => Unsafe.cast usual (a, b)
  and sameParts (a, b) = ListPair.allEq same (Object.toTuple a, Object.toTuple b)
in
  val op = = fn (a : 'a, b : 'a) => same (Object.toObject a, Object.toObject b)
  fun a <> b = not (a = b)
end;
