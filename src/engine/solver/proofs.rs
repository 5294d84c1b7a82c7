//! Proof numbers, and a bounded table of them.

/// About how many positions each side must still settle to get its way. Zero means that it has.
#[derive(Clone, Copy, Default)]
pub struct ProofNumbers {
    pub mover: u32,
    pub opponent: u32,
    /// Once the attacker's win is proven, the plies that it takes.
    pub plies: u16,
}

impl ProofNumbers {
    pub const INFINITE: u32 = 1 << 30;

    pub const fn open(mover: u32, opponent: u32) -> Self {
        Self { mover, opponent, plies: 0 }
    }

    pub const fn won(plies: u16) -> Self {
        Self { mover: 0, opponent: Self::INFINITE, plies }
    }

    pub const fn lost(plies: u16) -> Self {
        Self { mover: Self::INFINITE, opponent: 0, plies }
    }

    pub const fn is_settled(self) -> bool {
        self.mover == 0 || self.opponent == 0
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    numbers: ProofNumbers,
    /// The nodes that went into it. A full bucket drops its cheapest entry.
    work: u32,
}

type Bucket = [Entry; 4];

const FIRST_BUCKETS: usize = 64;

/// Starts small and doubles as it fills, so that an easy position pays for little memory.
pub struct ProofTable {
    buckets: Vec<Bucket>,
    max_buckets: usize,
    stored: usize,
}

impl ProofTable {
    pub fn new(memory: usize) -> Self {
        Self {
            buckets: vec![Bucket::default(); FIRST_BUCKETS],
            max_buckets: memory / size_of::<Bucket>(),
            stored: 0,
        }
    }

    pub fn clear(&mut self) {
        self.buckets = vec![Bucket::default(); FIRST_BUCKETS];
        self.stored = 0;
    }

    pub fn get(&self, key: u64) -> Option<ProofNumbers> {
        self.buckets[key as usize & (self.buckets.len() - 1)]
            .iter()
            .find(|entry| entry.key == key)
            .map(|entry| entry.numbers)
    }

    pub fn put(&mut self, key: u64, numbers: ProofNumbers, work: u64) {
        if self.stored > 2 * self.buckets.len() && 2 * self.buckets.len() <= self.max_buckets {
            self.grow();
        }
        let index = key as usize & (self.buckets.len() - 1);
        let Some(entry) =
            self.buckets[index].iter_mut().min_by_key(|entry| (entry.key != key, entry.work))
        else {
            return;
        };
        let earlier = if entry.key == key { entry.work } else { 0 };
        self.stored += usize::from(entry.key != key);
        *entry = Entry {
            key,
            numbers,
            work: earlier.saturating_add(work.clamp(1, u32::MAX.into()) as u32),
        };
    }

    fn grow(&mut self) {
        let half = self.buckets.len();
        if self.buckets.try_reserve_exact(half).is_err() {
            self.max_buckets = half;
            return;
        }
        self.buckets.extend_from_within(..);
        for (index, bucket) in self.buckets.iter_mut().enumerate() {
            bucket
                .iter_mut()
                .filter(|entry| entry.key as usize & half != index & half)
                .for_each(|entry| *entry = Entry::default());
        }
    }
}
