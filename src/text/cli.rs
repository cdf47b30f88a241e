//! `--help`, complaints about arguments, and line mode.

messages! {
    usage_heading { en: "Usage:", zh: "用法：" }
    commands_heading { en: "Commands", zh: "命令" }
    arguments_heading { en: "Arguments", zh: "参数" }
    options_heading { en: "Options", zh: "选项" }
    examples_heading { en: "Examples:", zh: "示例：" }

    about_tuibox {
        en: "Sokoban and 2048 for the terminal. Without a command it opens the menu.",
        zh: "终端里的推箱子与 2048。不带命令时打开菜单。",
    }
    about_help { en: "Print help", zh: "显示帮助" }
    about_version { en: "Print the version", zh: "显示版本" }
    about_lang { en: "Language: en or zh (default: the settings, then the locale)", zh: "语言：en 或 zh（默认依次取自设置和系统区域）" }
    about_keys { en: "Movement letters: wasd or aswz", zh: "移动所用的字母：wasd 或 aswz" }
    about_plain { en: "Line mode: print the board, read commands a line at a time", zh: "行模式：打印局面，逐行读取命令" }
    about_json { en: "Print one JSON object a line", zh: "每行输出一个 JSON 对象" }

    about_sokoban { en: "Play Sokoban, or work with level files", zh: "玩推箱子，或处理关卡文件" }
    about_sokoban_play { en: "Play a pack (the default)", zh: "玩一个关卡集（默认）" }
    about_sokoban_replay { en: "Check whether moves solve a level", zh: "检查一串走法能否过关" }
    about_pack {
        en: "A level file, a folder, - for standard input, or the name of a pack",
        zh: "关卡文件、文件夹、表示标准输入的 -，或关卡集名称",
    }
    about_level { en: "The level's position in the pack, from 1", zh: "关卡在关卡集中的序号，从 1 开始" }
    about_moves { en: "Moves as the letters l, u, r and d, in either case", zh: "用字母 l、u、r、d 表示的走法，不分大小写" }
    about_theme { en: "Look of the board: blocks, arrows, diamonds, letters or stars", zh: "地图外观：blocks、arrows、diamonds、letters 或 stars" }

    about_2048 { en: "Play 2048, or work with its engine", zh: "玩 2048，或使用它的引擎" }
    about_2048_play { en: "Play a game (the default)", zh: "玩一局（默认）" }
    about_size { en: "Board size, N or WxH, each side from 3 to 8", zh: "棋盘尺寸，N 或 WxH，每边 3 到 8" }
    about_seed { en: "Any text; the same seed gives the same tiles", zh: "任意文本；相同的种子给出相同的方块" }
    about_daily { en: "Today's game (by UTC date), the same for everyone", zh: "今天的每日挑战（按 UTC 日期），人人相同" }
    about_four_chance { en: "Chance that a new tile is a 4, from 0 to 100 (default: 10)", zh: "新方块为 4 的百分比，0 到 100（默认 10）" }
    about_board { en: "Start from a position, such as 2,2,0/0,4,0/0,0,8", zh: "从指定局面开始，例如 2,2,0/0,4,0/0,0,8" }
    about_theme_2048 { en: "Look of the board: tiles or grid", zh: "棋盘外观：tiles 或 grid" }

    about_completions { en: "Print the script that lets a shell complete these commands", zh: "输出 shell 的命令补全脚本" }
    about_shell { en: "bash, zsh, fish, elvish or powershell", zh: "bash、zsh、fish、elvish 或 powershell" }
    about_man { en: "Print the manual page, as roff", zh: "输出 roff 格式的手册页" }
    man_needs_viewer { en: "to read this page, run: tuibox man | man -l -", zh: "要阅读本手册，请运行：tuibox man | man -l -" }

    unknown_argument(argument: &str) { en: "unexpected argument '{argument}'", zh: "无法识别的参数 '{argument}'" }
    unknown_command(command: &str) { en: "unknown command '{command}'", zh: "没有 '{command}' 这个命令" }
    did_you_mean(problem: &str, guess: &str) { en: "{problem}; did you mean '{guess}'?", zh: "{problem}；是不是想用 '{guess}'？" }
    see_help(problem: &str) { en: "{problem}; see --help", zh: "{problem}；请看 --help" }
    missing_argument(argument: &str) { en: "{argument} is required", zh: "缺少 {argument}" }
    missing_value(argument: &str) { en: "{argument} needs a value", zh: "{argument} 需要一个值" }
    bad_value(value: &str, argument: &str, reason: &str) {
        en: "'{value}' is no value for {argument}: {reason}",
        zh: "'{value}' 不能用于 {argument}：{reason}",
    }
    expected_one_of(choices: &str) { en: "expected one of {choices}", zh: "应为 {choices} 之一" }
    expected_level { en: "expected a whole number from 1", zh: "应为从 1 开始的整数" }
    expected_size { en: "expected N or WxH, each from 3 to 8", zh: "应为 N 或 WxH，每边 3 到 8" }
    expected_percent { en: "expected a whole number from 0 to 100", zh: "应为 0 到 100 的整数" }
    conflicting_arguments(first: &str, second: &str) {
        en: "{first} cannot be used with {second}",
        zh: "{first} 不能与 {second} 同时使用",
    }
    size_differs_from_board { en: "--size differs from the size of --board", zh: "--size 与 --board 的尺寸不一致" }
    repeated_argument(argument: &str) { en: "{argument} is given more than once", zh: "{argument} 重复出现" }
    argument_before_command(command: &str) {
        en: "put the arguments after the command '{command}'",
        zh: "请把参数放在命令 '{command}' 之后",
    }
    argument_not_text { en: "an argument is not valid UTF-8", zh: "有参数不是有效的 UTF-8" }
    bad_arguments { en: "these arguments do not fit together", zh: "参数有误" }
    terminal_failed(reason: &str) { en: "cannot use the terminal: {reason}", zh: "无法使用终端：{reason}" }

    line_help(letters: &str) { en: "Type letters, several to a line: {letters}.", zh: "输入字母，一行可以有多个：{letters}。" }
    line_help_words(words: &str) { en: "Or type words: {words}.", zh: "也可以输入单词：{words}。" }
    line_keep_going { en: "You can keep going.", zh: "可以继续玩。" }
    line_unknown(word: &str, help: &str) { en: "'{word}' is not a command; type {help} for help", zh: "'{word}' 不是命令；输入 {help} 查看帮助" }
    line_words { en: "up down left right undo redo restart hint describe help quit", zh: "上 下 左 右 撤销 重做 重来 提示 描述 帮助 退出" }
}
