//! What a tree costs, and costs that no tree can beat.

/// Trees compare by their total, then by their worst case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Questions, summed over the people.
    pub total: u64,
    /// Questions for the unluckiest person.
    pub worst: usize,
}

impl Cost {
    /// The cost of one question put to `headcount` people, and of what follows each answer.
    pub fn of_asking(headcount: u64, yes: Self, no: Self) -> Self {
        Self { total: headcount + yes.total + no.total, worst: 1 + yes.worst.max(no.worst) }
    }
}

/// Computes lower bounds, reusing its buffers from one set to the next.
#[derive(Default)]
pub struct Bounds {
    weights: Vec<u64>,
    merged: Vec<u64>,
}

impl Bounds {
    /// A floor under both the total and the worst case, for kinds with these ascending `weights`,
    /// when no question has more than `widest` kinds on its smaller side.
    pub fn floor(&mut self, weights: impl Iterator<Item = u64>, widest: usize) -> Cost {
        self.weights.clear();
        self.weights.extend(weights);
        let (free, peeling) = (self.with_any_question(), self.with_narrow_questions(widest));
        Cost { total: free.total.max(peeling.total), worst: free.worst.max(peeling.worst) }
    }

    /// Huffman's tree is the best there is if every split can be asked. Merged weights come out in
    /// ascending order, so two queues do the work of a heap.
    fn with_any_question(&mut self) -> Cost {
        let Self { weights, merged } = self;
        merged.clear();
        let (mut next_weight, mut next_merged) = (0, 0);
        for _ in 1..weights.len() {
            let mut take_lightest = || {
                let single = weights.get(next_weight).copied().unwrap_or(u64::MAX);
                let subtree = merged.get(next_merged).copied().unwrap_or(u64::MAX);
                next_weight += usize::from(single <= subtree);
                next_merged += usize::from(single > subtree);
                single.min(subtree)
            };
            let pair = take_lightest() + take_lightest();
            merged.push(pair);
        }
        Cost { total: merged.iter().sum(), worst: weights.len().next_power_of_two().ilog2() as usize }
    }

    /// Each question leaves all but `widest` kinds together, and at best they are the lightest.
    /// This is what settles a column of ages, where Huffman's bound is far too hopeful.
    fn with_narrow_questions(&self, widest: usize) -> Cost {
        let mut cost = Cost::default();
        let mut together: u64 = self.weights.iter().sum();
        let mut kinds = self.weights.len();
        for peeled in self.weights.rchunks(widest.max(1)) {
            if kinds > 1 {
                cost = Cost { total: cost.total + together, worst: cost.worst + 1 };
            }
            together -= peeled.iter().sum::<u64>();
            kinds -= peeled.len();
        }
        cost
    }
}
