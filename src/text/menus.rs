//! The welcome box, the menu, the help screen and the names of actions.

messages! {
    window_title { en: "tuibox: Sokoban and 2048", zh: "tuibox：推箱子与 2048" }
    tagline { en: "Sokoban and 2048 for the terminal", zh: "终端里的推箱子与 2048" }
    welcome { en: "Welcome to tuibox", zh: "欢迎来到 tuibox" }
    welcome_go_on { en: "Press Enter to go on", zh: "按 Enter 继续" }
    window_too_small { en: "Window too small", zh: "窗口太小" }

    menu_start { en: "Start", zh: "开始游戏" }
    menu_levels { en: "Levels", zh: "选择关卡" }
    menu_settings { en: "Settings", zh: "设置" }
    menu_help { en: "Help", zh: "帮助" }
    menu_quit { en: "Quit", zh: "退出" }
    menu_start_note(pack: &str, level: usize) {
        en: "Sokoban: {pack}, level {level}",
        zh: "推箱子：{pack} 第 {level} 关",
    }
    menu_levels_note { en: "Pick any Sokoban level", zh: "任选一个推箱子关卡" }
    menu_2048_note { en: "Slide and merge the tiles", zh: "滑动并合并数字方块" }

    help_title(game: &str) { en: "Help: {game}", zh: "帮助：{game}" }
    sokoban { en: "Sokoban", zh: "推箱子" }
    twenty48 { en: "2048", zh: "2048" }
    sokoban_rules {
        en: "Push every box onto a goal. You can push one box at a time, and you cannot pull.",
        zh: "把所有箱子推到目标点上。一次只能推一个箱子，而且不能拉。",
    }
    twenty48_rules {
        en: "Slide the tiles; two equal ones merge. Make 2048, then go as far as you can. A game that used undo or help is assisted, and ranks apart.",
        zh: "滑动方块，相同的两个会合并。先合成 2048，再挑战更大的数。用过撤销或提示的对局算作辅助局，单独排名。",
    }
    legend_player { en: "you", zh: "你" }
    legend_box { en: "box", zh: "箱子" }
    legend_goal { en: "goal", zh: "目标点" }
    legend_box_on_goal { en: "box on a goal", zh: "到位的箱子" }

    do_move { en: "move", zh: "移动" }
    do_slide { en: "slide", zh: "滑动" }
    do_select { en: "select", zh: "选择" }
    do_change { en: "change", zh: "更改" }
    do_scroll { en: "scroll", zh: "滚动" }
    do_undo { en: "undo", zh: "撤销" }
    do_redo { en: "redo", zh: "重做" }
    do_restart { en: "restart", zh: "重来" }
    do_restart_undoably { en: "restart (can be undone)", zh: "重来（可以撤销）" }
    do_new_game { en: "new game", zh: "新一局" }
    do_new_game_undoably { en: "new game (can be undone)", zh: "新一局（可以撤销）" }
    do_previous_level { en: "previous level", zh: "上一关" }
    do_next_level { en: "next level", zh: "下一关" }
    do_levels { en: "levels", zh: "选关" }
    do_packs { en: "packs", zh: "关卡集" }
    do_games { en: "games", zh: "对局" }
    do_games_in_full { en: "size, odds, daily game and history", zh: "尺寸、概率、每日挑战与历史对局" }
    do_help { en: "help", zh: "帮助" }
    do_other_page { en: "more keys", zh: "更多按键" }
    do_choose { en: "choose", zh: "确定" }
    do_play { en: "play", zh: "开始" }
    do_open { en: "open", zh: "打开" }
    do_keep_going { en: "keep going", zh: "继续玩" }
    do_back { en: "back", zh: "返回" }
    do_cancel { en: "cancel", zh: "取消" }
    do_menu { en: "menu", zh: "菜单" }
    do_quit { en: "quit", zh: "退出" }
    do_search { en: "search", zh: "搜索" }

    search_prompt { en: "Search:", zh: "搜索：" }
    nothing_found { en: "Nothing matches", zh: "没有匹配项" }
}
