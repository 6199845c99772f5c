(* Eine Lösung im Stil von SML 0.93. Die erste Zeile der Liste ist die unterste, und Gelb beginnt. *)
datatype Farbe = leer | gelb | rot;

fun feld (f, z, s) = if z < 0 orelse z > 5 orelse s < 0 orelse s > 6 then leer else nth (f, 7 * z + s);
fun anzahl (stein : Farbe) f = fold (fn (x, n) => if x = stein then n + 1 else n) f 0;
fun bis n = if n < 0 then [] else n :: bis (n - 1);
fun vier stein f =
  exists (fn i => exists (fn (a, b) => not (exists (fn k => feld (f, i div 7 + k * a, i mod 7 + k * b) <> stein) (bis 3)))
                         [(0, 1), (1, 0), (1, 1), (1, ~1)]) (bis 41);
fun setze (_ :: rest, 0, stein) = stein :: rest
  | setze (x :: rest, i, stein) = x :: setze (rest, i - 1, stein)
  | setze ([], _, _) = [];
fun hoehe (f, s) = fold (fn (z, h) => if feld (f, z, s - 1) = leer then h else h + 1) (bis 5) 0;
fun wahl (f, ziffern) = let val s = ord (hd ziffern) - ord "0" in if hoehe (f, s) < 6 then s else wahl (f, tl ziffern) end;

fun altSpielzug (f, stein, s) =
  if vier (if stein = rot then gelb else rot) f then (f, s, 2)
  else if stein <> (if anzahl rot f = anzahl gelb f then gelb else rot) then (f, s, 6)
  else if s < 0 orelse s > 7 then (f, s, 5)
  else if s = 0 then altSpielzug (f, stein, wahl (f, explode "4352617"))
  else if hoehe (f, s) = 6 then (f, s, 4)
  else
    let val neu = setze (f, 7 * hoehe (f, s) + s - 1, stein)
    in print ("Gewählt: " ^ makestring s); (neu, s, if vier stein neu then 1 else if anzahl leer neu = 0 then 3 else 0) end;
