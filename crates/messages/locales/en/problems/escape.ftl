-step = minute

question = How soon can a hedgehog reach its den ahead of a flood?
rules =
    Each minute, the hedgehog steps across one side and the water spreads across all
    of its sides. Rock stops both, and the water never enters the den. The hedgehog
    may not enter a cell in the minute that it floods, but may leave one. Print the
    fewest minutes to the den, or KAKTUS if it cannot get there.

mistake-water-moves-second = The { -walker } steps onto cells in the minute that the { -hazard } takes them. Ties go to the { -hazard }, so spread it before each step, or compare the times with `<`.
mistake-drowns-before-leaving = The { -hazard } stops the { -walker } by reaching its present cell. It may leave a cell in the minute that the { -hazard } takes it: only the cell that it enters must be dry.
mistake-rocks-stop-nothing = The { -walker } and the { -hazard } both pass through `{ SYMBOL("X") }`. Rock stops them both.
mistake-water-crosses-rock = The { -hazard } flows through `{ SYMBOL("X") }`. Rock stops the { -hazard } as well as the { -walker }.
mistake-hedgehog-crosses-rock = The { -walker } walks through `{ SYMBOL("X") }`. Rock stops the { -walker } as well as the { -hazard }.
mistake-never-flooded-counts-as-flooded = A cell that the { -hazard } never reaches counts as flooded from the start. Its time should be larger than any minute, not 0 or -1.
mistake-only-one-source = Only one `{ SYMBOL("*") }` spreads. There can be any number of them, so put them all in the queue before the first minute.
mistake-sources-flood-in-turn = Each `{ SYMBOL("*") }` takes all that it can before the next starts, so a cell gets the time of the first source, not the nearest. Start one search from all of them together.
mistake-water-floods-den = The { -hazard } takes the { -goal }. It never enters `{ SYMBOL("D") }`.
mistake-water-crosses-den = The { -hazard } flows through the { -goal } to the cells beyond it. `{ SYMBOL("D") }` stops water as rock does.
mistake-gives-up-after-shortest-route = If the { -hazard } takes the shortest route, the search ends there, as when a { -walker } that has been caught walks on. Drop those that are caught: a longer route may still be dry.
mistake-drowned-walks-on = A { -walker } that the { -hazard } has caught stays in the queue and walks on. When it arrives first, the search ends with no answer, though a longer route is dry. Drop it as soon as it is caught, or do not let it step there.
mistake-floods-in-place = Water that arrived in this minute spreads again in the same scan. Collect the minute's cells first, and only then mark them.
mistake-floods-all-at-once = Every cell that the { -hazard } will ever reach counts as flooded from the start. The { -hazard } moves one cell a minute, and the { -walker } can be there first.
mistake-water-stands-still = Only the cells that start as `{ SYMBOL("*") }` are avoided. The { -hazard } spreads one cell every minute.
mistake-flows-diagonally = The { -hazard } spreads to cells that touch only at a corner. It only crosses a shared side.
mistake-walks-diagonally = The { -walker } steps to cells that touch only at a corner. It only crosses a shared side.
mistake-eight-neighbours = Cells that touch at a corner count as neighbours, for the { -walker } and the { -hazard }. Only the four that share a side do.
mistake-rows-wrap-around = The end of a row touches the start of the next. With cells in one flat array, check the column before stepping left or right.
mistake-one-minute-too-many = The answer is always one too large. The { -walker } starts at minute 0, so count steps, not cells.
mistake-one-minute-too-few = The answer is always one too small. The last step, into the { -goal }, takes a minute too.
mistake-start-on-border-missed = The border is only tested after a step. The { -walker } may be on it from the start.
mistake-border-side-missed = Part of the border does not count as a way out. Counting from 0, it is the rows 0 and R-1 and the columns 0 and C-1.

shape-race = The { -hazard } reaches the { -goal }'s door within a minute or two of the { -walker }
shape-detour = The { -hazard } takes the short route, and a longer one stays dry
shape-rocks = Scattered rocks and a few springs
shape-dry = Rocks or a maze, with as few springs as the rules allow
shape-open = No rocks, and the { -goal } in the far corner: the most shortest routes
shape-corridor = One winding corridor, sometimes with the { -hazard } close behind: the longest walk
shape-springs = A great many springs, beside a walled path
shape-sealed = Rock all round the { -goal }, so the search must run out
shape-uniform = Every cell equally likely to be `{ SYMBOL(".") }`, `{ SYMBOL("X") }` or `{ SYMBOL("*") }`

SlownessHint-RepeatedWork = spreading the { -hazard } from every wet cell, or searching again, at every step. Spread only from the newest cells
SlownessHint-Explosion = marking a cell when it is taken from the queue, not when it is added, so that it is added once for every route to it. Trying every route by recursion does the same
SlownessHint-HeavyCells = copying the grid for each state, or slow reading of the input
TimelineLabel-Key = `{ SYMBOL("S") }` is every cell that the { -walker } can newly reach.
