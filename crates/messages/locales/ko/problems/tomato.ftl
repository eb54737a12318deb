-ice = 익지 않은 토마토
-water = 익은 토마토
-rock = 빈칸
-lake = 상자

question = 상자 속 토마토가 모두 익으려면 며칠이 걸릴까요?
rules =
    날마다 익은 토마토와 변을 맞댄 토마토가 익습니다. 빈칸 너머로는 영향을 주지
    못합니다. 모두 익기까지 걸리는 날수를 출력합니다. 처음부터 모두 익어 있으면 0,
    끝내 익지 못하는 토마토가 있으면 -1입니다.

mistake-only-one-source = 익은 토마토 하나에서만 퍼집니다. 시작하기 전에 모두 큐에 넣으세요.
mistake-day-zero-not-tested = 처음부터 다 익어 있을 때 1을 출력합니다. 기다릴 필요가 없으니 답은 0입니다.
mistake-one-day-too-few = 익어야 할 토마토가 있으면 답이 1 작습니다. 마지막 토마토가 익는 날도 세어야 합니다.
mistake-never-is-not-checked = 익지 않은 토마토가 남아 있어도 마지막으로 익은 날을 출력합니다. 끝난 뒤 `{ SYMBOL("X") }` 칸이 남았는지 확인하세요.
mistake-empty-counts-as-unripe = 빈칸이 하나라도 있으면 -1을 출력합니다. 끝까지 `{ SYMBOL("X") }` 칸이 남을 때만 -1입니다.
mistake-nothing-unripe-mishandled = 빈칸이 있어도 익지 않은 토마토가 없으면 처음부터 다 익은 것이므로 답은 0입니다. 모든 칸이 `{ SYMBOL(".") }`인지가 아니라 `{ SYMBOL("X") }` 칸이 있는지를 확인하세요.
mistake-crosses-empty-cells = `-1` 칸을 건너서도 익습니다. 빈칸에는 토마토가 없으니 거기서 멈춰야 합니다.
mistake-melts-in-place = 방금 익은 토마토가 같은 날 옆의 토마토까지 익혀서 늘 하루 만에 끝납니다. 그날 익을 토마토를 먼저 모은 다음에 표시하거나, 다음 날의 큐를 따로 두세요.
mistake-melts-diagonally = 대각선에 있는 토마토도 익힙니다. 변을 공유하는 토마토만 익습니다.
mistake-outside-melts-ice = 상자 바깥을 익은 토마토로 보아 가장자리의 토마토가 익습니다. 범위를 검사하거나 바깥을 빈칸으로 채우세요.
mistake-one-day-too-many = 답이 항상 1 큽니다. 처음부터 익어 있는 토마토는 1일째가 아니라 0일째로 세어야 합니다.

shape-ponds = 익지 않은 토마토 사이에 흩어진 익은 토마토 몇 개
shape-corners = 익은 토마토가 한쪽 구석이나 대각선 양 끝에만 있음: 가장 오래 걸림
shape-ice = 가장자리에서 떨어진 익은 토마토 한두 개
shape-slush = 익지 않은 토마토에 익은 토마토나 빈칸이 섞여 있음
shape-shores = 두꺼운 띠를 사이에 둔 큰 토마토 무리 둘
shape-channel = 구불구불하게 한 줄로 놓인 토마토(끊기기도 함): 탐색이 가장 깊음
shape-maze = 주로 빈칸 사이로 갈라지며 이어지는 토마토
shape-water = 빈칸 없이 가득 찬 상자: 모두 익었거나 한두 개만 익음

SlownessHint-RepeatedWork = 날마다 상자 전체를 다시 훑는 것. 방금 익은 토마토를 큐에 모아 두세요
TimelineLabel-Key = { "" }

ThawLabel-LastIce = 마지막 남은 토마토
ThawLabel-FormerIce = 마지막에 익은 토마토
ThawLabel-WayToLastIce = 거기까지 익어 간 길
ThawLabel-UnreachedIce = 끝내 익지 않는 토마토
ThawLabel-WaterFrom = { $step }일째에 익음
MeltingStory-Progress = 토마토 { $melted }개가 익습니다.
MeltingStory-NoIce = 처음부터 모든 토마토가 익어 있습니다.
MeltingStory-Gone = { $day }일째에 토마토가 모두 익습니다.
MeltingStory-GoneReason = 모든 토마토는 처음부터 익어 있던 토마토에서 { $steps }칸 이내에 있습니다.
MeltingStory-NotSooner = 더 일찍 끝날 수는 없습니다. { $cell }의 토마토가 꼭 그만큼 떨어져 있고, 그런 토마토는 모두 { $cells }개입니다.
MeltingStory-GoneEnding = 토마토가 모두 익었습니다.
MeltingStory-Never = 끝내 익지 않는 토마토가 있습니다.
MeltingStory-NeverReason = 어느 익은 토마토에서도 { $cell }까지 가는 길이 없습니다. 그런 토마토는 모두 { $cells }개입니다.
MeltingStory-NeverEnding = 더 익는 토마토가 없는데 익지 않은 토마토가 남아 있습니다.
