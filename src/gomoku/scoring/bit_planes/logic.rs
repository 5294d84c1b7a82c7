//! The inputs and the four passes as Boolean formulas. Numbers are arrays of bit planes, low bit first.

use crate::simd::vector::{Bits, Register};

/// The four squares on one side of each point, nearest first.
pub struct Side<R> {
    own: [Bits<R>; 4],
    /// Whether the point is empty and the first 1, 2, 3 and 4 squares are free of blocks.
    reach: [Bits<R>; 4],
    /// Whether the first 1, 2 and 3 squares are all own stones.
    solid: [Bits<R>; 3],
}

impl<R: Register> Side<R> {
    #[inline(always)]
    pub fn new(own: [Bits<R>; 4], open: [Bits<R>; 4], empty: Bits<R>) -> Self {
        let one = empty & open[0];
        let two = one & open[1];
        let three = two & open[2];
        let pair = own[0] & own[1];
        Self {
            own,
            reach: [one, two, three, three & open[3]],
            solid: [own[0], pair, pair & own[2]],
        }
    }

    /// Whether own stones are stacked against a block, which leaves no room.
    ///
    /// Three stacked stones are left out. Wherever they would take room away, a live window holds all
    /// three, and the heavy flag that follows makes room irrelevant.
    #[inline(always)]
    fn stacked(&self) -> Bits<R> {
        (self.solid[0] & !self.reach[1]) | (self.solid[1] & !self.reach[2])
    }
}

/// A window through each point. Every plane is clear where the window is not live.
struct Window<R> {
    /// Whether it holds exactly two, three or four own stones.
    two: Bits<R>,
    three: Bits<R>,
    four: Bits<R>,
    /// One more than its own stones.
    worth: [Bits<R>; 3],
}

impl<R: Register> Window<R> {
    #[inline(always)]
    fn new(live: Bits<R>, [a, b, c, d]: [Bits<R>; 4]) -> Self {
        let one_left = a ^ b;
        let both_left = a & b;
        let one_right = c ^ d;
        let both_right = c & d;
        let odd = one_left ^ one_right;
        let even = live & !odd;
        let two_or_three = (both_left ^ both_right) | (one_left & one_right);
        let three = live & odd & two_or_three;
        let four = live & both_left & both_right;
        Self {
            two: even & two_or_three,
            three,
            four,
            worth: [even, live & (odd ^ two_or_three), three | four],
        }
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

#[inline(always)]
pub fn line<R: Register>(before: Side<R>, after: Side<R>) -> Line<R> {
    let [b1, b2, b3, b4] = before.own;
    let [a1, a2, a3, a4] = after.own;
    let back = before.reach;
    let ahead = after.reach;
    // Window `n` has `n` of its squares before the point.
    let w0 = Window::new(ahead[3], [a1, a2, a3, a4]);
    let w1 = Window::new(back[0] & ahead[2], [b1, a1, a2, a3]);
    let w2 = Window::new(back[1] & ahead[1], [b2, b1, a1, a2]);
    let w3 = Window::new(back[2] & ahead[0], [b3, b2, b1, a1]);
    let w4 = Window::new(back[3], [b4, b3, b2, b1]);

    // Two squares that complete five always lie on opposite sides of the point.
    let [s1, s2, s3] = before.solid;
    let gap_before = w4.three | (w3.three & !s3) | (w2.three & !s2) | (w1.three & !s1);
    let gap_after = w0.three | (w1.three & s1) | (w2.three & s2) | (w3.three & s3);
    let five = w0.four | w1.four | w2.four | w3.four | w4.four;
    let heavy = five | gap_before | gap_after;

    // A three that survives pass 1 is six squares with two own stones and both ends empty.
    let three = (w0.two & w1.two & !a4)
        | (w1.two & w2.two & !a3)
        | (w2.two & w3.two & !a2)
        | (w3.two & w4.two & !a1);
    let two = (w0.two | w1.two | w2.two | w3.two | w4.two) & !heavy;
    // `away` is at most 3 when the two rooms add up to five.
    let five_squares =
        (back[0] & ahead[3]) | (back[1] & ahead[2]) | (back[2] & ahead[1]) | (back[3] & ahead[0]);
    let roomy = five_squares & !(before.stacked() | after.stacked());

    Line {
        light: [two & (three | !roomy), two & roomy],
        heavy: [five | (gap_before ^ gap_after), five | (gap_before & gap_after)],
        value: sum([w0.worth, w1.worth, w2.worth, w3.worth, w4.worth]),
        valued: roomy | heavy | (b1 & a1),
    }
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
