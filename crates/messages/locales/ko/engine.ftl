### 엔진이 받지 않는 격자, 퍼즐, 스탬프.

cell-position = { $row }행 { $column }열

EngineError-Empty = 격자에는 행과 열이 하나 이상 있어야 합니다
EngineError-TooLarge = 격자는 2^32칸을 넘을 수 없습니다
EngineError-TooLargeToExplain = 풀이를 설명하려면 격자가 2^24칸 이하여야 합니다
EngineError-SizesDiffer = 두 격자의 크기가 다릅니다: 하나는 { $one }, 다른 하나는 { $other }입니다
EngineError-Outside = { $cell }은 { $size } 격자 밖입니다
EngineError-Occupied = { $cell }에 두 가지가 겹쳐 있습니다
EngineError-BadStamp = 쓸 수 없는 스탬프입니다 ({ $reason })
EngineError-TooLargeToClip = 스탬프가 가장자리에서 잘리는 규칙에서는 격자가 2^24칸 이하, 가장자리 띠가 8192칸 이하여야 합니다
EngineError-OutOfMemory = 이 격자를 처리하기에는 메모리가 부족합니다
EngineError-TooLargeToTime = 도착 시각을 구하려면 격자가 2^31칸 이하여야 합니다
EngineError-WrongLength = 슬라이스의 길이({ $length })가 { $size } 격자의 칸 수와 다릅니다
EngineError-Cancelled = 작업이 취소되었습니다

StampFault-NotBinaryRows = 스탬프는 0과 1로 된 행을 /로 구분해서 적습니다
StampFault-UnevenRows = 스탬프의 행은 길이가 모두 같아야 합니다
StampFault-NoCells = 스탬프에는 1이 하나 이상 있어야 합니다
StampFault-TooLarge = 스탬프는 65,536칸을 넘을 수 없습니다
StampFault-NoCentre = 가장자리에서 잘리는 스탬프는 가운데 칸이 있도록 가로와 세로가 홀수여야 합니다
    .help = --stamp에 0을 덧붙이거나 --edge inside를 쓰세요
StampFault-TooLongToClip = 가장자리에서 잘리는 스탬프는 한 변이 31칸을 넘을 수 없습니다
    .help = --stamp를 줄이거나 --edge inside를 쓰세요
