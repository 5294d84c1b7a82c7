//! The inputs and the four passes as Boolean formulas. Numbers are arrays of bit planes, low bit first.

use crate::simd::vector::{Bits, Register};

/// The four squares on one side of each point, nearest first.
pub struct Side<R> {
    own: [Bits<R>; 4],
    /// Whether the point is empty and the first 1, 2, 3 and 4 squares are free of blocks.
    reach: [Bits<R>; 4],
}

impl<R: Register> Side<R> {
    #[inline(always)]
    pub fn new(own: [Bits<R>; 4], open: [Bits<R>; 4], empty: Bits<R>) -> Self {
        let one = empty & open[0];
        let two = one & open[1];
        let three = two & open[2];
        Self { own, reach: [one, two, three, three & open[3]] }
    }

    /// Whether own stones are stacked against a block, which leaves no room.
    ///
    /// Three stacked stones are left out. Wherever they would take room away, a live window holds all
    /// three, and the heavy flag that follows makes room irrelevant.
    #[inline(always)]
    fn stacked(&self) -> Bits<R> {
        self.own[0] & (!self.reach[1] | (self.own[1] & !self.reach[2]))
    }
}

/// The own stones on three squares. Neighbouring windows share three, and so share this sum.
#[derive(Clone, Copy)]
struct Triple<R> {
    odd: Bits<R>,
    two_or_more: Bits<R>,
}

impl<R: Register> Triple<R> {
    #[inline(always)]
    fn new(a: Bits<R>, b: Bits<R>, c: Bits<R>) -> Self {
        let (odd, two_or_more) = a.add3(b, c);
        Self { odd, two_or_more }
    }
}

/// The worth of a window through each point: one more than its own stones, or 0 where it is not live.
///
/// ```text
/// own stones   0  1  2  3  4
/// bit 0        1  .  1  .  1
/// bit 1        .  1  1  .  .
/// bit 2        .  .  .  1  1
/// ```
#[derive(Clone, Copy)]
struct Worth<R>([Bits<R>; 3]);

impl<R: Register> Worth<R> {
    #[inline(always)]
    fn new(live: Bits<R>, triple: Triple<R>, fourth: Bits<R>) -> Self {
        let carry = live & (triple.odd | fourth);
        let twos = live & triple.two_or_more;
        Self([live & !(triple.odd ^ fourth), carry ^ twos, carry & twos])
    }

    #[inline(always)]
    fn two_stones(self) -> Bits<R> {
        self.0[0] & self.0[1]
    }

    #[inline(always)]
    fn three_or_more(self) -> Bits<R> {
        self.0[2]
    }

    #[inline(always)]
    fn four_stones(self) -> Bits<R> {
        self.0[0] & self.0[2]
    }
}

/// The scores along one direction.
#[derive(Clone, Copy)]
pub struct Line<R> {
    /// 1 for `demoted`, 2 for `keep` and 3 for 100.
    pub light: [Bits<R>; 2],
    /// 1 for 1000, 2 for 5000 and 3 for 30000.
    pub heavy: [Bits<R>; 2],
    value: [Bits<R>; 5],
    /// Where pass 2 leaves the value standing.
    valued: Bits<R>,
}

/// Scores the point `*` from the squares before and after it.
///
/// ```text
/// b4 b3 b2 b1 *  a1 a2 a3 a4
///             [---- w0 ----]
///          [---- w1 ----]          w0 and w1 share the triple t0, and make the six squares s0
///       [---- w2 ----]
///    [---- w3 ----]
/// [---- w4 ----]                   w3 and w4 share t3, and make s3
/// ```
#[inline(always)]
pub fn line<R: Register>(before: Side<R>, after: Side<R>) -> Line<R> {
    let [b1, b2, b3, b4] = before.own;
    let [a1, a2, a3, a4] = after.own;
    let back = before.reach;
    let ahead = after.reach;
    let t0 = Triple::new(a1, a2, a3);
    let t1 = Triple::new(a1, a2, b1);
    let t2 = Triple::new(b1, b2, a1);
    let t3 = Triple::new(b1, b2, b3);
    let w0 = Worth::new(ahead[3], t0, a4);
    let w1 = Worth::new(back[0] & ahead[2], t0, b1);
    let w2 = Worth::new(back[1] & ahead[1], t1, b2);
    let w3 = Worth::new(back[2] & ahead[0], t3, a1);
    let w4 = Worth::new(back[3], t3, b4);
    let s0 = back[0] & ahead[3];
    let s1 = back[1] & ahead[2];
    let s2 = back[2] & ahead[1];
    let s3 = back[3] & ahead[0];

    // Two squares that complete five always lie on opposite sides of the point.
    let gap_before = gap([w4, w3, w2, w1], [a1, a2, a3]);
    let gap_after = gap([w0, w1, w2, w3], [b1, b2, b3]);
    let five = w0.four_stones()
        | w1.four_stones()
        | w2.four_stones()
        | w3.four_stones()
        | w4.four_stones();
    let heavy = gap_before | gap_after;

    // Where no window is heavy, six free squares with two stones in the middle have both ends empty.
    let three = (s0 & t0.two_or_more)
        | (s1 & t1.two_or_more)
        | (s2 & t2.two_or_more)
        | (s3 & t3.two_or_more);
    let two =
        w0.two_stones() | w1.two_stones() | w2.two_stones() | w3.two_stones() | w4.two_stones();
    let two = two & !heavy;
    // `away` is at most 3 when the two rooms add up to five.
    let roomy = (s0 | s1 | s2 | s3) & !(before.stacked() | after.stacked());

    Line {
        light: [two & (three | !roomy), two & roomy],
        heavy: [five | (gap_before ^ gap_after), five | (gap_before & gap_after)],
        value: sum([w0.0, w1.0, w2.0, w3.0, w4.0]),
        valued: roomy | heavy | (b1 & a1),
    }
}

/// Whether a window of three stones has its gap on one side: all its squares on the `other` are stones.
/// The windows reach 0, 1, 2 and 3 squares into that other side.
#[inline(always)]
fn gap<R: Register>(windows: [Worth<R>; 4], other: [Bits<R>; 3]) -> Bits<R> {
    let from_third = windows[2].three_or_more() | (other[2] & windows[3].three_or_more());
    let from_second = windows[1].three_or_more() | (other[1] & from_third);
    windows[0].three_or_more() | (other[0] & from_second)
}

/// Adds five numbers of at most 5.
#[inline(always)]
fn sum<R: Register>([a, b, c, d, e]: [[Bits<R>; 3]; 5]) -> [Bits<R>; 5] {
    let (partial, two_a) = a[0].add3(b[0], c[0]);
    let (ones, two_b) = partial.add3(d[0], e[0]);

    let (partial, four_a) = a[1].add3(b[1], c[1]);
    let (partial, four_b) = partial.add3(d[1], e[1]);
    let (twos, four_c) = partial.add3(two_a, two_b);

    let (partial, eight_a) = a[2].add3(b[2], c[2]);
    let (partial, eight_b) = partial.add3(d[2], e[2]);
    let (carried, eight_c) = four_a.add3(four_b, four_c);
    let fours = partial ^ carried;
    let eight_d = partial & carried;

    let (partial, sixteen) = eight_a.add3(eight_b, eight_c);
    [ones, twos, fours, partial ^ eight_d, sixteen | (partial & eight_d)]
}

/// The largest of the four directions' values, found from the top bit down.
#[inline(always)]
pub fn best_value<R: Register>(lines: &[Line<R>; 4]) -> [Bits<R>; 5] {
    let mut leading = [lines[0].valued, lines[1].valued, lines[2].valued, lines[3].valued];
    let mut best = lines[0].value;
    for bit in [4, 3, 2, 1, 0] {
        let mut set = leading;
        for direction in 0..4 {
            set[direction] = leading[direction] & lines[direction].value[bit];
        }
        best[bit] = set[0] | set[1] | set[2] | set[3];
        for direction in 0..4 {
            leading[direction] = set[direction] | (leading[direction] & !best[bit]);
        }
    }
    best
}
