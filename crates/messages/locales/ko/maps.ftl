### 읽을 수 없는 지도와 이미지, 지도에 맞지 않는 위치.

-save-map-again = 다른 프로그램에서 열리는지 확인하고 다시 저장하세요

MapError-NotAMap = 지도나 이미지 파일이 아닙니다
    .help = Moving AI .map, PNG, PGM, PBM 파일을 지정하세요. 텍스트 입력은 다른 파일과 함께 쓸 수 없습니다
MapError-NotText = --legend는 텍스트 지도에 쓰는데, 이 파일은 이미지이거나 Moving AI 지도입니다
    .help = --legend를 빼고 위치를 행,열이나 색으로 지정하세요
MapError-TextTooLarge = --legend를 쓰는 텍스트 지도는 2^28바이트, 2^28칸을 넘을 수 없습니다
    .help = 문제의 원래 문자로 적으면 이 제한이 없습니다
MapError-DamagedMap = 지도 파일이 손상되었습니다 ({ $line }번째 줄): { $fault }
    .help = { -save-map-again }
MapError-DamagedImage = 이미지가 손상되었습니다: { $fault }
    .help = { -save-map-again }
MapError-TooLarge = 지도가 너무 큽니다: 헤더대로라면 { $rows }행 { $columns }열인데 { $limit }칸까지만 처리할 수 있습니다
    .help = `solve`는 2^32칸, `explain`과 `verify`는 2^24칸까지 받습니다. 이미지라면 --cell-size로 칸 수를 줄일 수 있습니다
MapError-Unsupported = { $format } 이미지는 읽을 수 없습니다
    .help = PNG로 저장하세요. 읽을 수 있는 형식은 PNG, PBM, PGM, PPM 이미지와 Moving AI 지도입니다
MapError-Io = 지도를 읽을 수 없습니다: { $error }
    .help = { -save-map-again }
MapError-Engine = { $error }
    .help = { -save-map-again }

MovingAiFault-BadHeader = `height H`, `width W`, `map` 중 하나가 와야 합니다
MovingAiFault-NoSize = 높이와 너비가 적혀 있지 않습니다
MovingAiFault-TooFewRows = 헤더에는 { $rows }행이라고 되어 있지만 { $found }행에서 끝납니다
MovingAiFault-TooManyRows = 헤더에 적힌 { $rows }행보다 행이 많습니다
MovingAiFault-WrongWidth = 헤더에는 { $columns }칸이라고 되어 있지만 이 행은 { $found }칸입니다
MovingAiFault-UnknownLetter = { $column }열에 `{ $letter }` 문자가 있습니다. `.GS`와 `@OTW`만 쓸 수 있습니다
MovingAiFault-EndlessBlanks = 빈 줄이 끝없이 이어집니다

ImageFault-BadWhite = 최대 밝기는 1 이상 65535 이하여야 하는데 { $white }입니다
ImageFault-AboveWhite = 최대 밝기가 { $white }인데 값이 { $value }인 픽셀이 있습니다
ImageFault-NotABit = 0도 1도 아닌 픽셀이 있습니다
ImageFault-NotANumber = 수가 와야 할 자리에 다른 문자가 있습니다
ImageFault-TooFewPixels = 픽셀이 다 나오기 전에 파일이 끝납니다
ImageFault-TooManyPixels = 헤더에 적힌 것보다 픽셀이 많습니다
ImageFault-EndlessBlanks = 공백이나 주석이 끝없이 이어집니다
ImageFault-TooFewRows = 행이 모자랍니다
ImageFault-RowsTooLong = 헤더대로라면 한 행이 64 MiB를 넘습니다
ImageFault-EndsTooSoon = 파일이 중간에 끊겼습니다
ImageFault-BadPng = PNG 형식에 맞지 않습니다 ({ $detail })

SetupFault-NeedsOneMap = { $problem } 문제에는 지도를 하나만 지정합니다
    .help = `gridtide solve --help`를 참고하세요
SetupFault-NeedsTwoImages = { $problem } 문제에는 처음 행렬과 목표 행렬, 두 이미지가 필요합니다
    .help = `gridtide solve --help`를 참고하세요
SetupFault-Legend = { $fault }
SetupFault-NoStamp = 이미지만으로는 한 번에 어느 칸이 뒤집히는지 알 수 없습니다
    .help = --stamp를 지정하세요
SetupFault-NoSwans = 지도에는 백조의 위치가 없습니다
    .help = --swan에 행,열이나 색을 지정하거나 --legend에 swan=을 적으세요. --ice-gone을 쓸 수도 있습니다
SetupFault-NoStart = 지도에는 출발 위치가 없습니다
    .help = --start에 행,열이나 색을 지정하거나 --legend에 start=를 적으세요
SetupFault-SeveralStarts = 지도에 출발 위치가 { $count }개 있습니다 (예: { $first } 칸과 { $second } 칸)
    .help = --start { $first }처럼 하나를 고르세요
SetupFault-NoGoal = 지도에는 도착 위치가 없습니다
    .help = --goal에 행,열이나 색을 지정하거나 --legend에 goal=을 적으세요. --exit border를 쓸 수도 있습니다
SetupFault-NeedlessGoal = 가장자리로 탈출하는 문제에는 --goal을 쓸 수 없습니다
    .help = --goal을 빼거나 --exit den을 추가하세요
SetupFault-NoSuchColour = 지도에 { $marker }에 해당하는 색이 없습니다
    .help = 색 이름은 그 색조의 선명한 색만 가리킵니다. 옅거나 탁한 색은 '#ffc0cb'처럼 색상 코드로 지정하세요
SetupFault-SameColour = 같은 색({ $colour })이 두 종류의 표식에 지정되었습니다
    .help = 종류마다 다른 색으로 그리세요
SetupFault-DotInWall = { $marker } 점({ $cell } 칸)이 걸친 모든 칸에 벽이 있습니다
    .help = --cell-size를 줄이거나 점을 벽에서 더 떨어진 곳에 그리세요
SetupFault-RockSizeDiffers = 크기가 다릅니다: 지도는 { $map }, 바위 지도는 { $rock }입니다
    .help = --rock-map은 지도와 크기가 같아야 합니다
SetupFault-SourceOnMarker = { $marker } 위치가 출발 위치나 도착 위치와 겹칩니다
    .help = 둘 중 하나를 옮기세요
SetupFault-Outside = { $marker } 위치는 { $size } 지도 밖입니다
    .help = 이 지도는 { $rows }행 { $columns }열입니다. 행을 먼저 적으세요
SetupFault-OutsideCells = { $marker } 위치는 지도 밖입니다. 한 칸이 { $pixels }×{ $pixels }픽셀일 때 이 지도는 { $size }입니다
    .help = 위치는 픽셀이 아니라 칸으로 셉니다. 그 픽셀은 { $scaled } 칸에 있습니다
SetupFault-OnWall = { $marker } 위치는 벽입니다
    .help = 어두운 칸이 벽입니다. 이 기준은 --invert와 --threshold로 바꿀 수 있습니다
SetupFault-OnWallNearOpenCell = { $marker } 위치는 벽입니다
    .help = 가장 가까운 빈칸은 { $nearest }입니다. { SetupFault-OnWall.help }

LegendFault-NotAnEntry = `{ $text }` 부분을 읽을 수 없습니다. wall=#,start=@,goal=E처럼 이름과 문자를 적으세요
LegendFault-UnknownName = { $problem } 문제의 지도에는 `{ $name }` 항목이 없습니다
    .help = --legend에 쓸 수 있는 이름은 { $names }입니다
LegendFault-TooLong = --legend 값은 { $most }글자를 넘을 수 없습니다
LegendFault-TwoMeanings = --legend에서 `{ $letter }` 문자에 뜻이 두 개 지정되었습니다
    .help = 한 문자는 한 번만 적으세요

MapWarning-UnusedColours = 표식으로 지정하지 않은 선명한 색은 밝기로만 판단했습니다: { $patches }
    .help = 표식으로 그린 색이라면 그 이름을 --start, --goal, --source, --swan에 지정하세요
MapWarning-ShutIn = { $cell } 칸의 { $colour } 점이 어두운 칸에 둘러싸여 있습니다
    .help = 테두리도 벽이 되니 테두리 없이 그리세요. 배경이 어두운 그림이라면 --invert를 쓰세요
MapWarning-SkippedSpaces = 이 지도의 공백은 건너뛰었습니다
    .help = 공백이 빈칸을 뜻한다면 --legend에 'open=. '처럼 공백도 적으세요
MapWarning-SkippedTitle = { InputNote-SkippedTitle }
Patch-Of = { $colour }({ $pixels }픽셀, 첫 위치 { $first })
