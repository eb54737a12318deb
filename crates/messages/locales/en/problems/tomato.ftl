-ice = unripe fruit
-water = ripe fruit
-rock = empty space
-lake = crate

question = After how many days is a whole crate of tomatoes ripe?
rules =
    Each day, every unripe tomato that shares a side with a ripe one ripens. Nothing
    crosses an empty cell. Print the days until all are ripe, 0 if they already are,
    or -1 if some never will be.

mistake-only-one-source = Only one ripe tomato spreads. Put them all in the queue before the first day.
mistake-day-zero-not-tested = A crate that is ripe from the start gets 1. No day has to pass, so the answer is 0.
mistake-one-day-too-few = The answer is one too small whenever a tomato has to ripen. The last one's day counts too.
mistake-never-is-not-checked = It prints the last day on which anything ripens, even if some tomato is still unripe. Look for a `{ SYMBOL("X") }` at the end.
mistake-empty-counts-as-unripe = Any empty cell makes the answer -1. Only a `{ SYMBOL("X") }` that is left at the end does.
mistake-nothing-unripe-mishandled = A crate with empty cells and no unripe tomato is done from the start, so its answer is 0. Test whether any `{ SYMBOL("X") }` is there, not whether every cell is `{ SYMBOL(".") }`.
mistake-crosses-empty-cells = Ripeness spreads through `-1`. An empty cell holds no tomato, so it stops there.
mistake-melts-in-place = A tomato that ripened today ripens its neighbours today, so the ripening never takes more than a day. Collect the day's tomatoes first and only then mark them ripe, or keep tomorrow's queue apart.
mistake-melts-diagonally = A ripe tomato ripens one that touches it only at a corner. Ripeness spreads only across a shared side.
mistake-outside-melts-ice = Tomatoes on the edge ripen as if there were ripe ones outside the crate. There are none, so check the bounds, or pad the crate with empty cells.
mistake-one-day-too-many = The answer is always one too large. The tomatoes that are ripe from the start are those of day 0, not day 1.

shape-ponds = Unripe tomatoes, with a few ripe ones scattered among them
shape-corners = One ripe tomato in a corner, or two in opposite corners: the longest ripening
shape-ice = One or two ripe tomatoes, away from the edges
shape-slush = Unripe tomatoes mixed with ripe ones or with empty cells
shape-shores = Two large patches of tomatoes, with a thick band of other cells between them
shape-channel = One winding line of tomatoes, sometimes broken: the deepest fill
shape-maze = Branching lines of tomatoes, mostly between thin walls of empty cells
shape-water = A full crate, either all ripe or with only one or two ripe tomatoes

SlownessHint-RepeatedWork = scanning the whole crate again every day. Keep a queue of the tomatoes that have just ripened
TimelineLabel-Key = { "" }

ThawLabel-Ice = unripe
ThawLabel-Water = ripe
ThawLabel-Rock = empty
ThawLabel-LastIce = last unripe
ThawLabel-FormerIce = last to ripen
ThawLabel-WayToLastIce = how ripeness got there
ThawLabel-UnreachedIce = never ripens
ThawLabel-WaterFrom = Ripe from day { $step }
MeltingStory-Progress =
    { $melted ->
        [1] 1 tomato ripens.
       *[other] { $melted } tomatoes ripen.
    }
MeltingStory-NoIce = No tomato is unripe to begin with.
MeltingStory-Gone = The last tomato ripens on day { $day }.
MeltingStory-GoneReason = Every tomato is within { COUNT($steps, "step") } of one that is ripe at the start.
MeltingStory-NotSooner =
    They cannot all be ripe sooner: { $cells ->
        [1] the tomato at { $cell } is just that far away.
       *[other] { $cells } tomatoes are just that far away, such as the one at { $cell }.
    }
MeltingStory-GoneEnding = Every tomato is ripe.
MeltingStory-Never = Not every tomato ripens.
MeltingStory-NeverReason =
    No way leads from a ripe tomato to the one at { $cell }. { $cells ->
        [1] It alone stays unripe.
       *[other] In all, { $cells } tomatoes stay unripe.
    }
MeltingStory-NeverEnding = Nothing more ripens, and not every tomato is ripe.
Flaw-RouteOnIce = step { $step } of the route, { $cell }, is not ripe on day { $day }
Flaw-WallOnRock = { $cell } of the wall is empty
Flaw-WallMelted = { $cell } of the wall is already ripe on day { $day }
Flaw-IceRemains = { $cell } is still unripe on day { $day }
Flaw-NoLastIce = it shows no tomato that stays unripe so long
TimesTitle-Melt = The day when each tomato is ripe
