### 여러 문제가 함께 쓰는 말. 각 문제의 `question`과 `rules`는 problems/NAME.ftl에 있습니다.

NameFault-Unknown = 그런 이름의 문제가 없습니다: { $name }

VariedQuestion-IceGone = { JOSA(-ice, "이") } 모두 없어지는 것은 언제일까요?
VariedQuestion-Soonest = { JOSA(-walker, "이") } 탈출하는 데 최소 몇 분이 걸릴까요?
VariedQuestion-LongestWait = { JOSA(-walker, "은") } 최대 몇 분까지 기다렸다가 출발해도 탈출할 수 있을까요?
VariedQuestion-OtherStamp = 스탬프를 최소 몇 번 눌러야 모든 칸이 목표와 같아질까요?

promise-some-tomato = 토마토가 하나 이상 있어야 합니다
promise-grass-to-home-and-hive = 곰이 있는 칸에서 집까지, 그리고 벌집 하나까지 풀밭이 이어져 있어야 합니다

meaning-bear = 곰
meaning-black = 검은색
meaning-blank-side-up = 빈 면이 위
meaning-cradle = 문명 발상지
meaning-den = 굴
meaning-empty = 빈칸
meaning-fire = 불
meaning-floor = 바닥
meaning-goal = 도착 위치
meaning-grass = 풀밭
meaning-happy-side-up = 웃는 면이 위
meaning-hedgehog = 고슴도치
meaning-hive = 벌집
meaning-home = 집
meaning-ice = 얼음
meaning-monster = 괴물
meaning-off = 꺼짐
meaning-on = 켜짐
meaning-ripe = 익은 토마토
meaning-rock = 바위
meaning-runner = 사람
meaning-source = 물이나 불
meaning-start = 출발 위치
meaning-swan = 백조
meaning-tree = 나무
meaning-unripe = 익지 않은 토마토
meaning-wall = 벽
meaning-water = 물
meaning-white = 흰색
meaning-wilderness = 미개척지
