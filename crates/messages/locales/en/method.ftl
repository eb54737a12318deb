### A case as a textbook method works through it, for `explain --method`.
### A picture has room for a caption of three lines of 49 columns.

MethodError-OtherProblem = `{ $method }` is not a method for { $problem }
    .help = give --method one of these: { $methods }
MethodError-NoMethods = there is no method to show for { $problem }
    .help = leave out --method to see the answer and its reasons
MethodError-NeedsPlainLake = this method is for the meeting of exactly two swans, on a lake without rock
    .help = leave out --method to see the answer and its reasons
MethodError-NeedsPlainRace = this method is for one step a minute, with no wait at the start
    .help = leave out --method to see the answer and its reasons
MethodError-NeedsSolidBlock = this method is for a press that flips a solid rectangle, wholly inside the grid
    .help = leave out --method to see the answer and its reasons
MethodError-TooManyPonds = the lake has more than { $most } ponds, which is too many to label in a picture
    .help = use --method queues, or a lake with fewer ponds
MethodError-TooLargeToLabel = a picture has room for labels only up to { $side } rows and { $side } columns
    .help = use --method queues, or a smaller lake
MethodError-TooManySteps = this method takes { $steps } steps here, and at most { $most } can be shown
    .help = use a smaller case, or leave out --method

MethodLabel-Step = Step { $step }
MethodLabel-StepOf = Step { $step } of { $last }

## thaw, by two queues.

QueuesLabel-Ice = { -ice }
QueuesLabel-Water = { -water }
QueuesLabel-Searched = searched before
QueuesLabel-SearchedToday = searched today
QueuesLabel-MeltQueue = melt queue
QueuesLabel-Frozen = swan's queue, frozen
QueuesLabel-Melted = swan's queue, melted
QueuesLabel-Swan = { -swan }

QueuesStory-Meet = The two queues bring the swans together on day { $day }.
QueuesStory-Halves = Each day takes two steps: the melt queue melts the ice beside it, and then the first swan searches on from the ice that stopped it.
QueuesStory-OnceEach = No cell enters either queue twice.
QueuesStory-Opening = Day 0. The melt queue starts with all the water, the swans' own cells too: { COUNT($water, "cell") }.
QueuesStory-Melts = Day { $day }, melting. The thaw takes { COUNT($melted, "cell") }: the new melt queue. It includes the swan's whole queue, { COUNT($waiting, "cell") }.
QueuesStory-Swims = Day { $day }, swimming. The swan searches { COUNT($searched, "new cell") }. The ice that stops it, { COUNT($stopped, "cell") }, is its queue for tomorrow.
QueuesStory-Ending = Day { $day }, swimming. The swan searches { COUNT($searched, "new cell") }, and finds the other swan.

## thaw, by labelling ponds.

PondsLabel-Ice = { -ice }
PondsLabel-Water = { -water }
PondsLabel-Pond = pond { $label }
PondsLabel-Touching = two labels touch
PondsLabel-Swan = { -swan }

PondsStory-Meet = The swans' ponds have one label on day { $day }.
PondsStory-Halves = Each day takes two steps: the ice that melts gets the label of a pond beside it, and then ponds that touch merge under the smaller label.
PondsStory-Opening = Day 0. Each of the { $ponds } ponds gets a label. The swans are in ponds { $first } and { $second }.
PondsStory-Melts = Day { $day }, melting. The thaw takes { COUNT($melted, "cell") }, and each gets the label of a pond that melted it.
PondsStory-NoMerge = Day { $day }, merging. No two ponds touch. The swans are still in ponds { $first } and { $second }.
PondsStory-Merges = Day { $day }, merging. Ponds that touch become one, which leaves { $ponds }. The swans are in ponds { $first } and { $second }.
PondsStory-Ending = Day { $day }. Both swans are in pond { $label }, so they can meet.

## The escape family, in turns.

TurnsLabel-Empty = empty
TurnsLabel-Obstacle = { -obstacle }
TurnsLabel-Visited = visited
TurnsLabel-Hazard = { -hazard }
TurnsLabel-HazardQueue = { -hazard }'s queue
TurnsLabel-Goal = { -goal }
TurnsLabel-Waiting = { -walker }'s queue, waiting
TurnsLabel-WalkerQueue = { -walker }'s queue, new

TurnsStory-GetsAway = The { -walker } gets away in { COUNT($minutes, -step) }.
TurnsStory-IsCutOff = The { -walker } cannot get away.
TurnsStory-Halves = Each { -step } takes two steps: the { -hazard } spreads from its queue, and only then does the { -walker } move from its own.
TurnsStory-Opening = One queue starts with all the { -hazard }, and the other with the { -walker }.
TurnsStory-Spreads = Minute { $minute }, first half. The { -hazard } spreads to { COUNT($cells, "cell") }, while the { -walker } waits.
TurnsStory-Moves = Minute { $minute }, second half. The { -walker } can step to { COUNT($cells, "new cell") } that the { -hazard } has not taken.
TurnsStory-Arrives = The { -walker } gets away in { -step } { $minute }, and the search ends.
TurnsStory-RunsOut = Minute { $minute }, second half. The { -walker } has no new cell to step to, so its queue is empty.

## The flip family, by forced presses.

ForcedLabel-Right = { FlipLabel-Right }
ForcedLabel-Decided = { FlipLabel-Right } for good
ForcedLabel-Wrong = { FlipLabel-Wrong }
ForcedLabel-Lost = { FlipLabel-Wrong } for good
ForcedLabel-Block = block to decide
ForcedLabel-Press = press
ForcedLabel-Leave = no press

ForcedStory-Solved = The scan makes { $presses } { $presses ->
        [1] press
       *[other] presses
    }, and leaves every cell { FlipLabel-Right }.
ForcedStory-Impossible = The scan leaves a cell { FlipLabel-Wrong }, so no presses do it.
ForcedStory-LastChance = Each step decides one block, in reading order. No later block covers its top left cell, so it is pressed exactly if that cell is { FlipLabel-Wrong }.
ForcedStory-Press = The cell at { $cell } is { FlipLabel-Wrong }, and no later block covers it. So press this one.
ForcedStory-Leave = The cell at { $cell } is { FlipLabel-Right }, and no later block covers it. So do not press.
ForcedStory-AllRight = No block is left, and every cell is { FlipLabel-Right }. The answer is { $presses }.
ForcedStory-StillWrong = No block is left, so the scan ends with { COUNT($cells, "cell") } still { FlipLabel-Wrong }.
