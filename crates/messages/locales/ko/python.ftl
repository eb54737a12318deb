### 파이썬 모듈의 예외와 경고. `$name`은 인자의 이름입니다.

PythonNote-Placed = { $line }번째 줄 { $column }번째 글자: { $message }
PythonNote-WithHelp = { $message }. { $help }

ArrayFault-Ragged = `{ $name }` 인자의 행 길이가 서로 다릅니다
ArrayFault-Masked = `{ $name }` 인자에 가려진(masked) 원소가 있습니다
    .help = `.filled(True)`처럼 그 칸의 값을 정해 주세요
ArrayFault-NotAnArray = `{ $name }` 인자는 배열이나 리스트여야 합니다 (받은 자료형: { $kind })
ArrayFault-NotIntegers = `{ $name }` 인자의 원소는 불리언이나 정수여야 합니다 (받은 자료형: { $dtype })
    .help = 격자는 `image < 0.5` 같은 비교로 만들고, 칸은 정수 두 개로 적으세요

GridFault-NotTwoAxes = `{ $name }` 인자는 2차원이어야 하는데 모양이 { $shape }입니다
GridFault-BadSize = `{ $name }` 인자의 모양이 { $shape }입니다. { $error }
GridFault-OtherShape = `{ $name }` 인자의 모양은 { $shape }인데 격자의 모양은 ({ $rows }, { $columns })입니다

PlaceFault-NotACell = `{ $name }` 인자는 (행, 열) 형식의 칸 하나여야 합니다 (받은 값: { $value })
PlaceFault-NeitherCellsNorMask = `{ $name }` 인자는 모양이 { $shape }입니다. (행, 열) 칸의 목록이거나, 모양이 ({ $rows }, { $columns })인 마스크여야 합니다
    .help = 마스크에서 칸의 목록을 얻으려면 `np.argwhere`를 쓰세요
PlaceFault-CellsOrMask = 격자의 열이 두 개여서 `{ $name }` 인자가 칸의 목록인지 마스크인지 알 수 없습니다
    .help = 칸은 튜플로, 마스크는 불리언으로 넘기세요
PlaceFault-CellsOrAxes = `{ $name }` 인자가 배열 두 개의 튜플이어서, 칸 두 개인지 `np.nonzero`가 돌려준 행과 열인지 알 수 없습니다
    .help = 칸을 리스트에 담거나 `np.argwhere`를 쓰세요
PlaceFault-Outside = `{ $name }` 인자의 ({ $row }, { $column }) 칸은 { $size } 격자 밖입니다
    .help = 칸은 (행, 열) 순서이고 0부터 셉니다

PuzzleFault-Overlap = { $cell } 칸이 `{ $one }`, `{ $other }` 두 인자에 모두 들어 있습니다
PuzzleFault-NoSwans = `swans` 인자에 칸이 하나도 없습니다
    .help = 백조의 위치를 넘기거나 ice_gone=True를 쓰세요
PuzzleFault-NoGoal = `goal` 인자에 칸이 하나도 없습니다
    .help = 도착 위치를 넘기거나 exit='border' 또는 exit='outside'를 쓰세요
PuzzleFault-NeedlessGoal = 가장자리로 탈출할 때는 `goal` 인자를 쓸 수 없습니다
    .help = `goal`과 `exit` 중 하나를 빼세요
PuzzleFault-NotProven = { $presses }회는 찾은 것 중 가장 적은 횟수일 뿐, 최소라고 증명되지는 않았습니다

RuleFault-UnknownProblem = { $error }
    .help = 쓸 수 있는 문제는 { $names }입니다
RuleFault-UnknownRule = { $name } 규칙은 없습니다
    .help = 쓸 수 있는 규칙은 { $names }입니다
RuleFault-DoesNotApply = 현재 규칙에서는 { $problem } 문제에 `{ $name }` 인자를 쓸 수 없습니다
RuleFault-Unexpected = `{ $name }` 인자는 { $expected }여야 합니다 (받은 값: { $value })
RuleFault-BadStamp = `stamp` 인자를 쓸 수 없습니다: { $fault }

Expected-Truth = True 또는 False
Expected-Between = { $least } 이상 { $most } 이하의 정수
Expected-CountOrAny = 'any' 또는 양의 정수
Expected-Text = str 또는 bytes
Expected-OneOf = { $choices } 중 하나

TextNote-SkippedTitle = { InputNote-SkippedTitle }
