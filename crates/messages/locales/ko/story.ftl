### 답의 풀이: 결론과 이유, 단계별 설명, 범례.
### 그림의 단계별 설명은 한 줄에 한글 24자씩 세 줄까지 들어갑니다.
### PNG와 GIF에는 완성형 한글 2,350자와 Latin-1 문자만 그릴 수 있습니다.

SceneNote-ScaledDown = 한 글자가 { $block }칸을 나타냅니다.
OutputKindError-UnknownExtension = { $path }: 어떤 형식으로 저장할지 알 수 없습니다
    .help = 파일 이름을 .html, .svg, .png, .gif, .json, .npy, .csv 중 하나로 끝내세요

## 칸마다의 시각. 제목에는 한글 24자까지 들어갑니다.

TimesTitle-Melt = 각 칸이 { JOSA(-water, "이") } 되는 시점({ -step })
TimesTitle-SwansReach = 각 칸이 { JOSA(-swan, "과") } 이어지는 시점({ -step })
TimesTitle-Flood = 각 칸에 { JOSA(-hazard, "이") } 닿는 시점({ -step })
TimesTitle-Walk = { JOSA(-walker, "이") } 각 칸까지 가는 걸음 수
TimesLabel-Never = 닿지 않는 칸
TimesError-NoTimes = 이 문제에는 칸마다의 시각이 없습니다
    .help = 시각은 thaw와 escape 계열에만 있습니다. 누를 칸은 .json 증명 파일에 들어 있습니다

## thaw 계열.

ThawLabel-Step = { $step }{ -step }째
ThawLabel-StepOf = { $step }{ -step }째 (총 { $last }{ -step })
ThawLabel-Ice = { -ice }
ThawLabel-Rock = { -rock }
ThawLabel-Water = { -water }
ThawLabel-OtherWater = 그 밖의 { -water }
ThawLabel-SwansWater = { JOSA(-swan, "과") } 이어진 { -water }
ThawLabel-Swan = { -swan }
ThawLabel-LastWall = 마지막까지 가로막은 { -ice }
ThawLabel-FormerWall = 가로막혔던 자리
ThawLabel-Route = 경로
ThawLabel-LastIce = 마지막 { -ice }
ThawLabel-FormerIce = 마지막 { JOSA(-ice, "이") } 있던 자리
ThawLabel-WayToLastIce = 거기까지 퍼진 길
ThawLabel-UnreachedIce = 끝내 남는 { -ice }
ThawLabel-WaterFrom = { $step }일째부터 물
ThawLabel-SwanFrom = { $step }{ -step }째부터 { JOSA(-swan, "이") } 올 수 있음

ThawRoute-Single = 길이가 { $steps }인 경로
ThawRoute-Network = 모두 { $cells }칸을 지나는 경로

MeetingStory-Opening = 처음 { -lake }의 모습입니다.
MeetingStory-Apart = 백조 사이를 얼음이 가로막고 있습니다.
MeetingStory-Progress = 얼음 { $melted }칸이 녹고, 백조가 갈 수 있는 물이 { $gained }칸 늘어납니다.
MeetingStory-StillApart = 아직 얼음 { $wall }칸이 백조 사이를 가로막고 있습니다.
MeetingStory-Alone = 기다릴 필요가 없습니다.
MeetingStory-AloneReason = 만나야 할 다른 백조가 없습니다.
MeetingStory-AloneEnding = 얼음이 녹지 않아도 됩니다.
MeetingStory-Never = 백조들은 끝내 한곳에 모이지 못합니다.
MeetingStory-NeverReason = 얼음이 모두 녹아도 바위가 백조 사이를 가로막고, 돌아갈 길도 없습니다.
MeetingStory-NeverEnding = 더 녹을 얼음이 없는데도 바위가 백조 사이를 가로막고 있습니다.
MeetingStory-AtOnce = 백조들은 처음부터 만날 수 있습니다.
MeetingStory-AtOnceReason = 이미 { $route }로 이어져 있어 얼음이 녹지 않아도 됩니다.
MeetingStory-AtOnceEnding = 백조들은 이미 { $route }로 이어져 있습니다.
MeetingStory-Meet = 백조들은 { $day }일째에 만납니다.
MeetingStory-MeetReason = { $day }일째에는 { $route }로 물이 이어집니다.
MeetingStory-NotSooner = 더 일찍 만날 수는 없습니다. { $day }일째에는 얼음 { $wall }칸이 사이를 가로막고, 돌아갈 길도 없습니다.
MeetingStory-MeetEnding = 가로막던 얼음이 녹아 백조들이 { $route }로 이어집니다.

MeltingStory-Opening = 처음 { -lake }의 모습입니다.
MeltingStory-Progress = 얼음 { $melted }칸이 녹습니다.
MeltingStory-NoIce = 처음부터 { JOSA(-ice, "이") } 없습니다.
MeltingStory-NoIceReason = 기다릴 필요가 없습니다.
MeltingStory-Gone = { $day }일째에 마지막 얼음이 녹습니다.
MeltingStory-GoneReason = 모든 { JOSA(-ice, "은") } 처음부터 있던 { -water }에서 { $steps }칸 이내에 있습니다.
MeltingStory-NotSooner = 더 일찍 끝날 수는 없습니다. { $cell }이 꼭 그만큼 떨어져 있고, 그런 칸은 모두 { $cells }개입니다.
MeltingStory-GoneEnding = 남은 { JOSA(-ice, "이") } 없습니다.
MeltingStory-Never = 끝내 녹지 않는 얼음이 있습니다.
MeltingStory-NeverReason = 어느 { -water }에서도 { $cell }까지 가는 길이 없습니다. 그런 칸은 모두 { $cells }개입니다.
MeltingStory-NeverEnding = 더 녹는 칸이 없는데 얼음이 남아 있습니다.

## escape 계열.

EscapeLabel-Step = { $step }{ -step }
EscapeLabel-StepOf = { $step }{ -step } (총 { $last }{ -step })
EscapeLabel-Empty = 빈칸
EscapeLabel-Obstacle = { -obstacle }
EscapeLabel-Reach = 갈 수 있는 칸
EscapeLabel-Hazard = { -hazard }
EscapeLabel-CutOff = { -hazard }에 막히는 칸
EscapeLabel-CutOffIfLate = 1{ -step } 더 기다리면 막히는 칸
EscapeLabel-Route = 경로
EscapeLabel-Margin = 가장 아슬아슬한 칸
EscapeLabel-Start = 출발점
EscapeLabel-Goal = { -goal }
EscapeLabel-Exit = 출구
EscapeLabel-Walker = { -walker }
EscapeLabel-ReachedAt = { JOSA(-walker, "이") } { $step }{ -step } 만에 올 수 있음
EscapeLabel-FloodedAt = { $step }분에 물이 참

EscapeGoal-OnlyDen = { -goal }
EscapeGoal-AnyDen = { -goal }
EscapeGoal-Border = 테두리
EscapeGoal-Outside = 바깥

WaysOn-None = 거기서 더 나아갈 길은 없습니다.
WaysOn-One = 유일한 길목인 { $cell }에는 { JOSA(-hazard, "이") } 먼저 또는 동시에 도착합니다.
WaysOn-Several = 길목이 되는 { $cells }칸에는 모두 { JOSA(-hazard, "이") } 먼저 또는 동시에 도착합니다.

EscapeStory-StartsToWait = { JOSA(-walker, "이") } 기다리기 시작합니다.
EscapeStory-SetsOut = { JOSA(-walker, "이") } 출발합니다.
EscapeStory-Progress = 물이 { $flooded }칸에 차오르고, 고슴도치가 갈 수 있는 곳이 { $reached }칸 늘어납니다.
EscapeStory-Reaches = { JOSA(-walker, "은") } { $minutes }{ -step } 만에 { $goal }에 도착합니다.
EscapeStory-CanWait = { JOSA(-walker, "은") } 최대 { $minutes }{ JOSA(-step, "을") } 기다렸다가 출발해도 { $goal }까지 갈 수 있습니다.
EscapeStory-CanWaitForever = { JOSA(-walker, "은") } 아무리 오래 기다려도 { $goal }까지 갈 수 있습니다.
EscapeStory-CannotReach = { JOSA(-walker, "은") } { $goal }까지 갈 수 없습니다. { $minute }{ -step }째에 길이 끊깁니다.
EscapeStory-Margin = 줄곧 { -hazard }보다 앞서갑니다. 가장 아슬아슬한 곳은 { $cell }로, { $minutes }{ -step } 차이입니다.
EscapeStory-NeverFlooded = { JOSA(-hazard, "은") } 이 경로에 끝내 닿지 않습니다.
EscapeStory-NotSooner = 이보다 빠를 수는 없습니다. { -hazard }보다 먼저 닿는 칸만 지나서는 { $minute }{ -step } 안에 { $goal }까지 가지 못합니다.
EscapeStory-StartsThere = 처음부터 그곳에 있습니다.
EscapeStory-LateAtStart = 1{ -step } 더 기다리면 { JOSA(-hazard, "이") } 출발점에 닿습니다.
EscapeStory-LateOnTheWay = 1{ -step } 더 기다리면 늦습니다. { $reason }
EscapeStory-Enclosed = { -hazard }보다 먼저 갈 수 있는 곳은 { $cells }칸뿐입니다. { $ways }
EscapeStory-AtGoal = { JOSA(-walker, "이") } { -goal }에 도착했습니다.
EscapeStory-OnBorder = { JOSA(-walker, "이") } 테두리에 도착했습니다.
EscapeStory-Outside = { JOSA(-walker, "이") } 밖으로 탈출했습니다.
EscapeStory-Stuck = { JOSA(-walker, "은") } 더 갈 곳이 없습니다.

## flip 계열.

FlipLabel-Step = { $step }단계
FlipLabel-StepOf = { $step }단계 (총 { $last }단계)
FlipLabel-Right = 맞는 칸
FlipLabel-Wrong = 틀린 칸
FlipLabel-NextPress = 다음에 뒤집을 범위
FlipLabel-PressCorner = 뒤집을 범위의 왼쪽 위 칸
FlipLabel-PressCentre = 누를 칸
FlipLabel-OddSetRight = 홀수 집합의 { FlipLabel-Right }
FlipLabel-OddSetWrong = 홀수 집합의 { FlipLabel-Wrong }
FlipLabel-PressedAfter = { $step }단계 다음에 뒤집음

OddSetPlace-InRow = { $row }행에 표시한 { $cells }칸
OddSetPlace-InColumn = { $column }열에 표시한 { $cells }칸
OddSetPlace-Scattered = 표시한 { $cells }칸

FlipStory-ForcedPress = { $row }행 { $column }열이 목표와 다르고, 이 칸을 고칠 방법은 이제 하나뿐입니다.
FlipStory-NextPress = 다음에는 { $row }행 { $column }열을 누릅니다.
FlipStory-OddSetOpening = 표시한 곳에 { JOSA(FlipLabel-Wrong, "이") } 홀수 개 있고, 어떻게 뒤집어도 계속 홀수 개입니다.
FlipStory-NoPress = 뒤집을 필요가 없습니다.
FlipStory-NoPressReason = 목표와 다른 칸이 없습니다.
FlipStory-Solved = { $presses }번 뒤집으면 됩니다.
FlipStory-SolvedReason = 목표와 다른 칸을 틀린 칸이라 할 때, 이대로 뒤집으면 틀린 칸이 남지 않습니다.
FlipStory-EachForced = 뒤집을 곳이 하나하나 정해져 있어서 더 줄일 수 없습니다. 왼쪽 위부터 차례로 보면 어떤 칸에서 시작하는 뒤집기가 그 칸을 바꿀 마지막 기회입니다. 그래서 그때 그 칸이 목표와 다르면 반드시 뒤집어야 하고, 같으면 뒤집어서는 안 됩니다.
FlipStory-BorderForces = 더 줄일 수는 없습니다. 가장자리를 어떻게 누를지 정하면 나머지가 모두 정해지는데, 성공하는 방법 중에 이보다 적게 누르는 것은 없습니다.
FlipStory-Unproven = 찾은 것 중 가장 좋은 답이며, 최소임이 증명되지는 않았습니다. 해가 너무 많아 모두 확인할 수 없습니다.
FlipStory-SolvedEnding = 모든 칸이 목표와 같습니다.
FlipStory-Impossible = 어떻게 뒤집어도 목표대로 만들 수 없습니다.
FlipStory-Uncovered = { $cell }이 목표와 다르지만 그 칸을 뒤집을 방법이 없습니다.
FlipStory-OddSet = { JOSA($set, "을") } 홀수 집합이라고 합시다. 한 번 뒤집을 때마다 그중 짝수 개가 바뀝니다.
FlipStory-StaysOdd = 처음에 그중 { JOSA(FlipLabel-Wrong, "은") } { $wrong }개입니다. 이 수는 계속 홀수이므로 0이 될 수 없습니다.
FlipStory-ImpossibleEnding = { JOSA(FlipLabel-Wrong, "이") } 남았지만 거기서 시작하는 뒤집기는 할 수 없습니다.
