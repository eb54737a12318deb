### The story of an answer: its headline and reasons, the caption of each step, and the legend.
### A picture has room for a caption of three lines of 49 columns.

SceneNote-ScaledDown = Each character stands for { $block } cells.
OutputKindError-UnknownExtension = cannot tell what to write to { $path }
    .help = end the name in .html, .svg, .png, .gif, .json, .npy or .csv

## The times of every cell. A title has room for 49 columns.

TimesTitle-Melt = The { -step } when each cell is { -water }
TimesTitle-SwansReach = The { -step } when a { -swan } can reach each cell
TimesTitle-Flood = The { -step } when the { -hazard } reaches each cell
TimesTitle-Walk = The { -walker }'s steps to each cell
TimesLabel-Never = not reached
TimesError-NoTimes = the cells of this problem have no times
    .help = times are for the families thaw and escape; a proof in .json has the presses

## The thaw family.

ThawLabel-Step = Day { $step }
ThawLabel-StepOf = Day { $step } of { $last }
ThawLabel-Ice = { -ice }
ThawLabel-Rock = { -rock }
ThawLabel-Water = { -water }
ThawLabel-OtherWater = other { -water }
ThawLabel-SwansWater = { -swans }' { -water }
ThawLabel-Swan = { -swan }
ThawLabel-LastWall = last wall of { -ice }
ThawLabel-FormerWall = where the wall stood
ThawLabel-Route = route
ThawLabel-LastIce = last { -ice }
ThawLabel-FormerIce = where that was
ThawLabel-WayToLastIce = its way there
ThawLabel-UnreachedIce = { -ice } that is out of reach
ThawLabel-WaterFrom = Water from day { $step }
ThawLabel-SwanFrom = A { -swan } can be here from { -step } { $step }

ThawRoute-Single = a route of { COUNT($steps, "step") }
ThawRoute-Network = routes over { COUNT($cells, "cell") }

MeetingStory-Opening = This is the { -lake } at the start.
MeetingStory-Apart = Ice lies between the swans.
MeetingStory-Progress = The thaw takes { COUNT($melted, "cell") } of ice, and the swans gain { COUNT($gained, "cell") } of water.
MeetingStory-StillApart = A wall of ice, { COUNT($wall, "cell") } in all, still parts the swans.
MeetingStory-Alone = The swans need not wait at all.
MeetingStory-AloneReason = There are not even two of them.
MeetingStory-AloneEnding = Nothing has to melt.
MeetingStory-Never = The swans never all meet.
MeetingStory-NeverReason = Even with all the ice gone, rock parts one of them from another, and there is no way round it.
MeetingStory-NeverEnding = Nothing more melts, and rock still parts the swans.
MeetingStory-AtOnce = The swans can meet at once.
MeetingStory-AtOnceReason = Water already joins them, by { $route }. No ice has to melt.
MeetingStory-AtOnceEnding = Water already joins the swans, by { $route }.
MeetingStory-Meet = The swans meet on day { $day }.
MeetingStory-MeetReason = On day { $day }, water joins them by { $route }.
MeetingStory-NotSooner = They cannot meet sooner: on day { $day }, a wall of ice still stands between them, { COUNT($wall, "cell") } in all, and there is no way round it.
MeetingStory-MeetEnding = Yesterday's wall has melted, and the swans are joined by { $route }.

MeltingStory-Opening = This is the { -lake } at the start.
MeltingStory-Progress = The thaw takes { COUNT($melted, "cell") } of ice.
MeltingStory-NoIce = There is no { -ice } to begin with.
MeltingStory-NoIceReason = No { -step } has to pass.
MeltingStory-Gone = The last ice melts on day { $day }.
MeltingStory-GoneReason = All the { -ice } is within { COUNT($steps, "step") } of the first { -water }.
MeltingStory-NotSooner = It cannot be gone sooner: some is just that far away, { COUNT($cells, "cell") } in all, as at { $cell }.
MeltingStory-GoneEnding = No { -ice } is left.
MeltingStory-Never = Some ice never melts.
MeltingStory-NeverReason = No way leads from any { -water } to { $cell }. The same holds for { COUNT($cells, "cell") } in all.
MeltingStory-NeverEnding = Nothing more melts, and some ice is left.

## The escape family.

EscapeLabel-Step = Minute { $step }
EscapeLabel-StepOf = Minute { $step } of { $last }
EscapeLabel-Empty = empty
EscapeLabel-Obstacle = { -obstacle }
EscapeLabel-Reach = within reach
EscapeLabel-Hazard = { -hazard }
EscapeLabel-CutOff = flooded first
EscapeLabel-CutOffIfLate = { EscapeLabel-CutOff }, a { -step } later
EscapeLabel-Route = route
EscapeLabel-Margin = narrowest margin
EscapeLabel-Start = start
EscapeLabel-Goal = { -goal }
EscapeLabel-Exit = exit
EscapeLabel-Walker = { -walker }
EscapeLabel-ReachedAt = The { -walker } can be here at { -step } { $step }
EscapeLabel-FloodedAt = Flooded at minute { $step }

EscapeGoal-OnlyDen = its { -goal }
EscapeGoal-AnyDen = a { -goal }
EscapeGoal-Border = the border
EscapeGoal-Outside = the outside

WaysOn-None = There is no way on from there.
WaysOn-One = The one way on is { $cell }, and the { -hazard } is there no later than the { -walker } could be.
WaysOn-Several = The { -hazard } takes each of the { $cells } cells that lead on no later than the { -walker } could.

EscapeStory-StartsToWait = The { -walker } starts to wait.
EscapeStory-SetsOut = The { -walker } sets out for its { -goal }.
EscapeStory-Progress = The water floods { COUNT($flooded, "cell") }, and the hedgehog can reach { COUNT($reached, "new cell") }.
EscapeStory-Reaches = The { -walker } reaches { $goal } in { COUNT($minutes, -step) }.
EscapeStory-CanWait = The { -walker } can wait { COUNT($minutes, -step) }, and still reach { $goal }.
EscapeStory-CanWaitForever = The { -walker } can wait for ever, and still reach { $goal }.
EscapeStory-CannotReach = The { -walker } cannot reach { $goal }: it is cut off at { -step } { $minute }.
EscapeStory-Margin = It keeps ahead of the { -hazard }. Its narrowest margin is { COUNT($minutes, -step) }, at { $cell }.
EscapeStory-NeverFlooded = The { -hazard } never reaches the route.
EscapeStory-NotSooner = It cannot be done sooner: nothing that the { -walker } can reach ahead of the { -hazard } by { -step } { $minute } is { $goal }.
EscapeStory-StartsThere = It starts there.
EscapeStory-LateAtStart = A { -step } more is too long: by then the { -hazard } has reached the start.
EscapeStory-LateOnTheWay = A { -step } more is too long. { $reason }
EscapeStory-Enclosed = It can get to only { COUNT($cells, "cell") } before the { -hazard }. { $ways }
EscapeStory-AtGoal = The { -walker } is home.
EscapeStory-OnBorder = The { -walker } is on the border.
EscapeStory-Outside = The { -walker } has stepped outside.
EscapeStory-Stuck = The { -walker } has nowhere new to go.

## The flip family.

FlipLabel-Step = Step { $step }
FlipLabel-StepOf = Step { $step } of { $last }
FlipLabel-Right = right
FlipLabel-Wrong = wrong
FlipLabel-NextPress = next press
FlipLabel-PressCorner = top left of a press to make
FlipLabel-PressCentre = press to make
FlipLabel-OddSetRight = in the odd set, { FlipLabel-Right }
FlipLabel-OddSetWrong = in the odd set, { FlipLabel-Wrong }
FlipLabel-PressedAfter = Pressed after step { $step }

OddSetPlace-InRow = { $cells } marked cells of row { $row }
OddSetPlace-InColumn = { $cells } marked cells of column { $column }
OddSetPlace-Scattered = { $cells } marked cells

FlipStory-ForcedPress = Row { $row }, column { $column } is { FlipLabel-Wrong }, and only one press can still mend it.
FlipStory-NextPress = The next press is at row { $row }, column { $column }.
FlipStory-OddSetOpening = An odd number of the marked cells are { FlipLabel-Wrong }, and no press can change that.
FlipStory-NoPress = No press is needed.
FlipStory-NoPressReason = No cell differs from its target.
FlipStory-Solved =
    { $presses ->
        [1] 1 press does it.
       *[other] { $presses } presses do it.
    }
FlipStory-SolvedReason = A cell is wrong where it differs from its target, and these presses leave no cell wrong.
FlipStory-EachForced = Fewer cannot do it, because each press is forced. Going in reading order, the press that starts at a cell is the last one that covers it, so that press must be made exactly if the cell is { FlipLabel-Wrong } by then.
FlipStory-BorderForces = Fewer cannot do it. The presses along the border force all the others, and of all the choices there that work, none takes fewer.
FlipStory-Unproven = This is the best that was found, and it is not proven to be the fewest: there are too many solutions to try them all.
FlipStory-SolvedEnding = Every cell is right.
FlipStory-Impossible = No presses do it.
FlipStory-Uncovered = The cell at { $cell } differs from its target, and no press covers it.
FlipStory-OddSet = Take the { $set }, the odd set. Every press flips an even number of them.
FlipStory-StaysOdd =
    At the start, { $wrong } of them { $wrong ->
        [1] is
       *[other] are
    } { FlipLabel-Wrong }. That number is odd and stays odd, so it never becomes 0.
FlipStory-ImpossibleEnding = Some cells are still { FlipLabel-Wrong }, and no press can start at any of them.
