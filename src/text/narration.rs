//! Line mode's words for a screen reader, and `sokoban hint` and `optimize`.

messages! {
    about_describe { en: "Line mode in sentences instead of a board, for a screen reader", zh: "用句子代替地图的行模式，适合读屏软件" }
    about_sokoban_hint { en: "Say whether a position can be solved, and the next box's trip", zh: "判断局面是否有解，并给出下一个箱子的走法" }
    about_sokoban_optimize { en: "Shorten solutions", zh: "缩短解法" }
    about_moves_so_far { en: "The moves that lead to the position (default: none)", zh: "到达该局面的走法（默认没有）" }
    about_moves_to_shorten {
        en: "The solution of one level (default: the best of the pack's and your own)",
        zh: "某一关的解（默认取关卡集自带的解和你的解中最好的）",
    }
    about_by { en: "What to shorten first: pushes (default) or moves", zh: "优先缩短什么：pushes（推动，默认）或 moves（步数）" }
    moves_need_one_level { en: "--moves is for one level; name it with --level", zh: "--moves 只能用于一关；请用 --level 指定" }
    moves_do_not_solve { en: "the moves do not solve the level", zh: "这些走法不能过关" }
    hint_can_be_solved { en: "It can be solved.", zh: "此局面有解。" }
    hint_no_answer { en: "Unknown: no answer within the limits.", zh: "未知：在限制内没有算出结果。" }
    hint_rewind(moves: usize) { en: "It could still be solved after move {moves}.", zh: "第 {moves} 步之后仍然有解。" }
    hint_fatal(number: usize) { en: "Move {number} lost it.", zh: "第 {number} 步导致无解。" }

    place(row: usize, column: usize) { en: "row {row} column {column}", zh: "第 {row} 行第 {column} 列" }
    span(first: usize, last: usize) { en: "{first} to {last}", zh: "{first} 到 {last}" }
    list_separator { en: "; ", zh: "；" }
    comma { en: ", ", zh: "，" }
    and_more(count: usize) { en: "and {count} more", zh: "还有 {count} 个" }
    no_places { en: "none", zh: "没有" }
    way_left { en: "left", zh: "左" }
    way_up { en: "up", zh: "上" }
    way_right { en: "right", zh: "右" }
    way_down { en: "down", zh: "下" }
    thing_wall { en: "wall", zh: "墙" }
    thing_floor { en: "floor", zh: "空地" }
    thing_empty { en: "empty", zh: "空" }

    said_walked(way: &str) { en: "Walked {way}.", zh: "向{way}走了一步。" }
    said_pushed(way: &str, place: &str) { en: "Pushed a box {way} to {place}.", zh: "把箱子向{way}推到了{place}。" }
    said_pushed_home(way: &str, place: &str) {
        en: "Pushed a box {way} onto the goal at {place}.",
        zh: "把箱子向{way}推到了{place}的目标点上。",
    }
    said_blocked(way: &str, thing: &str) { en: "Cannot go {way}: {thing}.", zh: "不能向{way}走：{thing}。" }
    said_undone(count: usize) { en: "Moves undone: {count}.", zh: "撤销了 {count} 步。" }
    said_restarted { en: "Restarted.", zh: "已重来。" }
    said_nothing_changed { en: "Nothing changed.", zh: "没有变化。" }
    said_player(place: &str, left: &str, up: &str, right: &str, down: &str) {
        en: "You are at {place}. Left {left}, up {up}, right {right}, down {down}.",
        zh: "你在{place}。左边是{left}，上边是{up}，右边是{right}，下边是{down}。",
    }
    said_boxes(places: &str) { en: "Boxes to move: {places}.", zh: "待推的箱子：{places}。" }
    said_goals(places: &str) { en: "Empty goals: {places}.", zh: "空着的目标点：{places}。" }
    said_boxes_home(places: &str) { en: "Boxes on goals: {places}.", zh: "到位的箱子：{places}。" }
    said_floor(row: usize, columns: &str) { en: "Row {row} is open in columns {columns}.", zh: "第 {row} 行可走的列：{columns}。" }

    another_hint { en: "Another hint", zh: "再输入“提示”可" }
    said_hint_box(place: &str) {
        en: "It can be solved. Move the box at {place}. Another hint says where.",
        zh: "此局面有解。请移动{place}的箱子。再输入“提示”可知推到哪里。",
    }
    said_hint_trip(from: &str, to: &str) { en: "The box at {from} goes to {to}.", zh: "把{from}的箱子推到{to}。" }
    said_hint_plays { en: "Another hint takes it there.", zh: "再输入“提示”即可自动推过去。" }
    said_at_fault(places: &str) { en: "At fault: {places}.", zh: "出问题的箱子：{places}。" }
    line_stuck { en: "Lost. Type undo, or hint.", zh: "已无解。请输入“撤销”或“提示”。" }

    said_slid(way: &str) { en: "Slid {way}.", zh: "向{way}滑动。" }
    said_made(tile: u64, place: &str) { en: "Made {tile} at {place}.", zh: "在{place}合成了 {tile}。" }
    said_new_tile(tile: u64, place: &str) { en: "New {tile} at {place}.", zh: "{place}出现了 {tile}。" }
    said_row(row: usize, tiles: &str) { en: "Row {row}: {tiles}.", zh: "第 {row} 行：{tiles}。" }
}
