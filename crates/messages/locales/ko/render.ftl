### 터미널과 웹 페이지의 재생 화면.

StepError-PastTheEnd = 이 풀이에는 { $step }단계가 없습니다
    .help = --step에는 0부터 { $last }까지의 수를 지정하세요

KeyHints-WhilePlaying = 스페이스 멈춤   ← → 한 단계   Home End   q 끝내기
KeyHints-WhilePaused = 스페이스 재생   ← → 한 단계   Home End   q 끝내기

PageLabel-Source = { $source }, { $size } · gridtide로 그림
page-play = 재생
page-pause = 멈춤
page-play-tip = 재생 또는 멈춤 (스페이스)
page-layers = 범례
page-output = 출력할 답
page-why = 이유
PageLabel-CellTip = { $row }행 { $column }열: { $name }
page-theme = 밝은 화면과 어두운 화면 전환
page-theme-tip = 밝게 또는 어둡게
page-replay = 풀이 재생
page-grid = 선택한 단계의 격자
page-slider = 단계
page-step-back = 이전 단계
page-step-forward = 다음 단계
page-zoom-out = 축소
page-zoom-in = 확대
page-fit = 전체
page-fit-tip = 격자 전체 보기
page-pointer-hint = 칸을 가리키거나 누르면 그 칸의 정보가 나옵니다. 드래그로 이동하고, 휠이나 두 손가락으로 확대할 수 있습니다.
page-keys-hint = 단축키: 스페이스, ← →, Home, End, + − 0, Shift+방향키(이동).
page-needs-script = 재생하려면 JavaScript가 필요합니다.
