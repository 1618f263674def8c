## search

search-size-does-not-fit = eine Suppe dieser Größe kann die Symmetrie { $symmetry } nicht haben; versuche { $width }x{ $height }
search-its-symmetry = Ihre Symmetrie ist { $symmetry }.
search-soup-too-large = zu groß: Eine Suppe für die Suche darf höchstens { $limit } Zellen bedecken
search-soup-outside-grid = eine Suppe dieser Größe passt nicht in das Gitter der Regel
search-seeds-run-out = zu groß: Die Startwerte würden 2^64 - 1 überschreiten; beginne mit einem kleineren
search-needs-plane = Platzierungen werden nur auf der unbegrenzten Ebene gesucht, nicht auf einem Torus oder in einer Box
search-needs-cells = das Muster und das Teil brauchen beide lebende Zellen
search-piece-must-repeat = nur ein Stillleben, ein Oszillator oder ein Raumschiff kann bleiben, wie es war; wähle ein anderes Teil
search-object-must-repeat = was übrig bleibt, muss nach der Regel des Musters ein Stillleben, ein Oszillator oder ein Raumschiff sein
search-pattern-too-large = zu groß: Das Muster darf höchstens { $limit } Zellen haben oder erreichen; nimm einen Teil davon oder weniger Generationen
search-piece-too-large = zu groß: Dieses Teil oder Objekt darf höchstens { $limit } Zellen haben oder erreichen
search-too-many-generations = zu groß: Platzierungen werden höchstens { $limit } Generationen lang verfolgt
search-too-many-places = zu groß: Es gibt mehr als { $limit } Arten, das Teil abzulegen; nimm eine kleinere Reichweite oder ein kleineres Muster
search-too-many-collisions = zu groß: Die beiden können sich auf mehr als { $limit } Arten treffen; nimm eine kleinere Reichweite oder weniger Generationen

## reflection

reflection-left = Reflektor, 90° nach links
reflection-right = Reflektor, 90° nach rechts
reflection-back = Reflektor, 180°
reflection-straight = Reflektor, 0°
reflection-keeps-colour = Der Gleiter behält seine Farbe.
reflection-changes-colour = Der Gleiter wechselt die Farbe.
reflection-delay = Verzögerung { $delay }.
reflection-repeat-time = Wiederholzeit { $time }.

## facts

facts-reflector = Reflektor
facts-reflectors = Reflektoren
facts-they-turn-gliders = Sie lenken einen Gleiter um und sind danach wieder ganz

## library

library-named-on-wiki = Der Name ist der, den das LifeWiki verzeichnet.
