### `explain --method`가 보여 주는 정석 풀이의 진행 과정.
### 그림의 단계별 설명은 한 줄에 한글 24자씩 세 줄까지 들어갑니다.

MethodError-OtherProblem = { $problem }에는 `{ $method }` 풀이가 없습니다
    .help = --method에 다음 중 하나를 주세요: { $methods }
MethodError-NoMethods = { $problem }에는 보여 줄 풀이가 없습니다
    .help = --method를 빼면 답과 그 이유를 볼 수 있습니다
MethodError-NeedsPlainLake = 이 풀이는 바위가 없는 호수에서 백조 두 마리가 만나는 경우에만 쓸 수 있습니다
    .help = --method를 빼면 답과 그 이유를 볼 수 있습니다
MethodError-NeedsPlainRace = 이 풀이는 기다리지 않고 출발해 1분에 한 칸씩 가는 경우에만 쓸 수 있습니다
    .help = --method를 빼면 답과 그 이유를 볼 수 있습니다
MethodError-NeedsSolidBlock = 이 풀이는 격자 안에 온전히 들어가는 꽉 찬 직사각형을 뒤집는 경우에만 쓸 수 있습니다
    .help = --method를 빼면 답과 그 이유를 볼 수 있습니다
MethodError-TooManyPonds = 물웅덩이가 { $most }개보다 많아 그림에 번호를 매길 수 없습니다
    .help = --method queues를 쓰거나, 웅덩이가 더 적은 호수를 주세요
MethodError-TooLargeToLabel = 그림에 번호를 적을 수 있는 호수는 { $side }행 { $side }열까지입니다
    .help = --method queues를 쓰거나, 더 작은 호수를 주세요
MethodError-TooManySteps = 이 풀이로는 { $steps }단계가 걸리는데, { $most }단계까지만 보여 줄 수 있습니다
    .help = 더 작은 입력을 주거나 --method를 빼세요

MethodLabel-Step = { $step }단계
MethodLabel-StepOf = { $step }단계 (총 { $last }단계)

## thaw: 큐 두 개.

QueuesLabel-Ice = { -ice }
QueuesLabel-Water = { -water }
QueuesLabel-Searched = 이미 탐색한 칸
QueuesLabel-SearchedToday = 오늘 탐색한 칸
QueuesLabel-MeltQueue = 물 큐
QueuesLabel-Frozen = 백조 큐(녹기 전)
QueuesLabel-Melted = 백조 큐(녹은 뒤)
QueuesLabel-Swan = { -swan }

QueuesStory-Meet = 큐 두 개로 탐색하면 { $day }일째에 백조들이 만납니다.
QueuesStory-Halves = 하루는 두 단계입니다. 물 큐가 옆의 얼음을 녹이고, 그다음 첫 번째 백조가 어제 막혔던 자리에서 이어서 탐색합니다.
QueuesStory-OnceEach = 어느 큐에도 같은 칸이 두 번 들어가지 않습니다.
QueuesStory-Opening = 0일째. 백조가 있는 칸을 포함해 물 { $water }칸을 모두 물 큐에 넣습니다.
QueuesStory-Melts = { $day }일째, 녹이기. 얼음 { $melted }칸이 녹아 새 물 큐가 됩니다. 백조 큐의 { $waiting }칸도 모두 녹았습니다.
QueuesStory-Swims = { $day }일째, 헤엄치기. 백조가 새로 { $searched }칸을 탐색합니다. 앞을 막은 얼음 { $stopped }칸이 내일의 백조 큐입니다.
QueuesStory-Ending = { $day }일째, 헤엄치기. 백조가 새로 { $searched }칸을 탐색해 다른 백조를 찾습니다.

## thaw: 물웅덩이에 번호 매기기.

PondsLabel-Ice = { -ice }
PondsLabel-Water = { -water }
PondsLabel-Pond = { $label }번 웅덩이
PondsLabel-Touching = 다른 번호와 맞닿은 칸
PondsLabel-Swan = { -swan }

PondsStory-Meet = { $day }일째에 두 백조의 물웅덩이 번호가 같아집니다.
PondsStory-Halves = 하루는 두 단계입니다. 녹은 칸이 옆 웅덩이의 번호를 받고, 그다음 맞닿은 웅덩이들이 더 작은 번호로 합쳐집니다.
PondsStory-Opening = 0일째. 물웅덩이 { $ponds }개에 번호를 매깁니다. 백조는 { $first }번과 { $second }번에 있습니다.
PondsStory-Melts = { $day }일째, 녹이기. 얼음 { $melted }칸이 녹아, 자기를 녹인 웅덩이의 번호를 받습니다.
PondsStory-NoMerge = { $day }일째, 합치기. 맞닿은 웅덩이가 없습니다. 백조는 여전히 { $first }번과 { $second }번에 있습니다.
PondsStory-Merges = { $day }일째, 합치기. 맞닿은 웅덩이를 합치면 { $ponds }개가 남습니다. 백조는 { $first }번과 { $second }번에 있습니다.
PondsStory-Ending = { $day }일째. 두 백조가 모두 { $label }번 웅덩이에 있으므로 만날 수 있습니다.

## escape 계열: 번갈아 탐색하기.

TurnsLabel-Empty = 빈칸
TurnsLabel-Obstacle = { -obstacle }
TurnsLabel-Visited = 방문한 칸
TurnsLabel-Hazard = { -hazard }
TurnsLabel-HazardQueue = { -hazard } 큐
TurnsLabel-Goal = { -goal }
TurnsLabel-Waiting = { -walker } 큐(기다리는 중)
TurnsLabel-WalkerQueue = { -walker } 큐(새 칸)

TurnsStory-GetsAway = { JOSA(-walker, "은") } { $minutes }{ -step } 만에 탈출합니다.
TurnsStory-IsCutOff = { JOSA(-walker, "은") } 탈출할 수 없습니다.
TurnsStory-Halves = 1{ JOSA(-step, "은") } 두 단계입니다. { JOSA(-hazard, "이") } 자기 큐에서 먼저 퍼지고, 그다음에야 { JOSA(-walker, "이") } 움직입니다.
TurnsStory-Opening = 한 큐에는 { JOSA(-hazard, "이") } 있는 칸을 모두 넣고, 다른 큐에는 { -walker }의 칸을 넣습니다.
TurnsStory-Spreads = { $minute }{ -step }째, { -hazard } 차례. { JOSA(-walker, "이") } 기다리는 동안 { JOSA(-hazard, "이") } { $cells }칸에 퍼집니다.
TurnsStory-Moves = { $minute }{ -step }째, { -walker } 차례. { JOSA(-hazard, "이") } 닿지 않은 { $cells }칸으로 새로 갈 수 있습니다.
TurnsStory-Arrives = { $minute }{ -step }째에 { JOSA(-walker, "이") } 탈출하고 탐색이 끝납니다.
TurnsStory-RunsOut = { $minute }{ -step }째, { -walker } 차례. 새로 갈 칸이 없어 큐가 빕니다.

## flip 계열: 정해진 대로 뒤집기.

ForcedLabel-Right = { FlipLabel-Right }
ForcedLabel-Decided = { FlipLabel-Right }(확정)
ForcedLabel-Wrong = { FlipLabel-Wrong }
ForcedLabel-Lost = { FlipLabel-Wrong }(확정)
ForcedLabel-Block = 이번에 정할 범위
ForcedLabel-Press = 뒤집음
ForcedLabel-Leave = 그대로 둠

ForcedStory-Solved = 차례로 훑으며 { $presses }번 뒤집으면 모든 칸이 목표와 같아집니다.
ForcedStory-Impossible = 끝까지 훑어도 { JOSA(FlipLabel-Wrong, "이") } 남으므로 목표대로 만들 수 없습니다.
ForcedStory-LastChance = 왼쪽 위부터 한 단계에 한 범위씩 정합니다. 범위의 왼쪽 위 칸은 뒤에 오는 어느 범위에도 들지 않으므로, 그 칸이 목표와 다를 때만 뒤집습니다.
ForcedStory-Press = { $cell }이 목표와 다르고, 이 칸을 바꿀 마지막 기회입니다. 반드시 뒤집어야 합니다.
ForcedStory-Leave = { $cell }이 목표와 같고, 지금 뒤집으면 되돌릴 수 없습니다. 그대로 둡니다.
ForcedStory-AllRight = 남은 범위가 없고 모든 칸이 목표와 같습니다. 답은 { $presses }입니다.
ForcedStory-StillWrong = 남은 범위가 없는데 { $cells }칸이 목표와 다릅니다.
