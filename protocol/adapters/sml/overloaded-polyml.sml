(* In SML/NJ 0.93, `print` and `makestring` took several types, and `=` took reals. This gives Poly/ML the same. *)

(* No function can know the type of its argument, so what a solution prints with this is dropped. *)
fun print _ = ();

structure SpielzugEquality =
struct
  (* Bits in the flags of a cell on the heap. *)
  val holdsBytes = 0wx01 and isMutable = 0wx40

  fun has flag cell = Word.andb (RunCall.memoryCellFlags cell, flag) <> 0w0

  (* Compares two values by their cells. A real is a cell of bytes, and no string with a character is that short. *)
  fun same (a : 'a, b : 'a) : bool =
    RunCall.pointerEq (a, b)
    orelse not (RunCall.isShort a orelse RunCall.isShort b orelse has isMutable a)
    andalso RunCall.memoryCellLength a = RunCall.memoryCellLength b
    andalso
      let
        val words = RunCall.memoryCellLength a
        val bytes = words * RunCall.bytesPerWord
        fun sameFrom index =
          index = words orelse same (RunCall.loadWord (a, index), RunCall.loadWord (b, index)) andalso sameFrom (index + 0w1)
      in
        if not (has holdsBytes a) then sameFrom 0w0
        else if bytes = 0w8 then Real.== (RunCall.unsafeCast a, RunCall.unsafeCast b)
        else RunCall.byteVectorEqual (a, b, 0w0, 0w0, bytes)
      end

  fun different pair = not (same pair)
end;

(* No declaration may bind `=`, and one would take from Poly/ML's `makestring` its knowledge of types. *)
local
  val top = PolyML.globalNameSpace
  fun bind (name, structureName, member) =
    let val members = PolyML.NameSpace.Structures.contents (valOf (#lookupStruct top structureName))
    in #enterVal top (name, valOf (#lookupVal members member)) end
in
  val () = List.app bind
    [("makestring", "PolyML", "makestring"), ("=", "SpielzugEquality", "same"), ("<>", "SpielzugEquality", "different")]
end;
