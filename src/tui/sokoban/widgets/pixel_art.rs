//! The pieces in half blocks. A square of `n` columns is `n` by `n` pixels.
//!
//! | letters | what |
//! | --- | --- |
//! | `.` `g` | the floor, a goal |
//! | `L` `F` `S` `e` | a box: its light, its face, its shade, and the corners where light and shade meet |
//! | `m` `w` | its panel, and the sign that it is home |
//! | `C` `B` `W` `P` `H` `K` | the player: cap, overalls, shirt, face, hair and eyes |

/// Rows, with a space between them.
pub type Art = &'static str;

pub struct Set {
    pub side: u16,
    pub goal: Art,
    pub plain_box: Art,
    pub home_box: Art,
    /// One who faces left is the mirror of this.
    pub right: Art,
    pub up: Art,
    pub down: Art,
    pub cheering: Art,
}

/// The largest first.
pub const SETS: [Set; 5] = [
    Set {
        side: 8,
        goal: "........ ........ ...gg... ..g..g.. ..g..g.. ...gg... ........ ........",
        plain_box: "LLLLLLe. LFmmmFS. LmFmFmS. LmmFmmS. LmFmFmS. LFmmmFS. eSSSSSS. ........",
        home_box: "LLLLLLe. LmmmmmS. LmmmmwS. LmmmwmS. LwmwmmS. LmwmmmS. eSSSSSS. ........",
        right: "..CCCC.. .CCCCCCC .HHPKP.. .HPPPP.. ..BWWWP. ..BBB... ..BBB... ..HH.H..",
        up: "..CCCC.. .CCCCCC. .HHHHHH. ..HHHH.. .WBWWBW. .PBBBBP. ..BBBB.. ..H..H..",
        down: "..CCCC.. .CCCCCC. .PKPPKP. ..PPPP.. .WBWWBW. .PBBBBP. ..BBBB.. ..H..H..",
        cheering: "..CCCC.. .CCCCCC. .PKPPKP. P.PPPP.P .WBWWBW. ..BBBB.. ..BBBB.. ..H..H..",
    },
    Set {
        side: 6,
        goal: "...... ..gg.. .g..g. .g..g. ..gg.. ......",
        plain_box: "LLLLLe LFmmFS LmFFmS LmFFmS LFmmFS eSSSSS",
        home_box: "LLLLLe LmmmmS LmmmwS LwmwmS LmwmmS eSSSSS",
        right: ".CCCCC .HPKP. .HPPP. .BBWWP .BBB.. .H.H..",
        up: ".CCCC. HCCCCH .HHHH. WBBBBW .BBBB. .H..H.",
        down: ".CCCC. PKPPKP .PPPP. WBBBBW .BBBB. .H..H.",
        cheering: ".CCCC. PKPPKP WPPPPW .BBBB. .BBBB. .H..H.",
    },
    Set {
        side: 5,
        goal: "..... ..g.. .g.g. ..g.. .....",
        plain_box: "LLLLe LFmFS LmFmS LFmFS eSSSS",
        home_box: "LLLLe LmwmS LwwwS LmwmS eSSSS",
        right: ".CCCC .HPP. .BBWP .BB.. .B.B.",
        up: ".CCC. .HHH. WBBBW .BBB. .B.B.",
        down: ".CCC. .PPP. WBBBW .BBB. .B.B.",
        cheering: ".CCC. WPPPW .BBB. .BBB. .B.B.",
    },
    Set {
        side: 4,
        goal: ".... .gg. .gg. ....",
        plain_box: "LLLe LmFS LFmS eSSS",
        home_box: "LLLe LwwS LwwS eSSS",
        right: ".CCC .PP. .BBW .BB.",
        up: ".CC. .HH. WBBW .BB.",
        down: ".CC. .PP. WBBW .BB.",
        cheering: ".CC. WPPW .BB. .BB.",
    },
    Set {
        side: 3,
        goal: "... .g. ...",
        plain_box: "LLe LFS eSS",
        home_box: "LLe LwS eSS",
        right: ".P. .CC C.C",
        up: "CPC .C. C.C",
        down: ".P. CCC C.C",
        cheering: "CPC .C. C.C",
    },
];
