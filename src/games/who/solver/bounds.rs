//! The cost of a tree, and lower bounds for it.

/// Trees compare by their total, then by their worst case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// The number of questions, summed over the characters.
    pub total: u64,
    /// The most questions that any one character needs.
    pub worst: usize,
}

impl Cost {
    /// The cost of one question about `size` characters, plus the trees for its two answers.
    pub fn of_asking(size: u64, yes: Self, no: Self) -> Self {
        Self { total: size + yes.total + no.total, worst: 1 + yes.worst.max(no.worst) }
    }
}

/// Computes lower bounds, reusing its buffers from one set to the next.
#[derive(Default)]
pub struct Bounds {
    weights: Vec<u64>,
    merged: Vec<u64>,
}

impl Bounds {
    /// A lower bound for both the total and the worst case, for groups with these ascending `weights`,
    /// when no question has more than `max_separated` groups on its smaller side.
    pub fn lower_bound(&mut self, weights: impl Iterator<Item = u64>, max_separated: usize) -> Cost {
        self.weights.clear();
        self.weights.extend(weights);
        let (huffman, narrow) = (self.with_any_question(), self.with_narrow_questions(max_separated));
        Cost { total: huffman.total.max(narrow.total), worst: huffman.worst.max(narrow.worst) }
    }

    /// The cost of the Huffman tree, which is the best tree if there is a question for every split.
    /// Merged weights are produced in ascending order, so two queues can replace a heap.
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

    /// The cost if each question separates only `max_separated` groups from the rest, the largest ones first.
    /// For a column with many different values, such as ages, this is much higher than the Huffman bound.
    fn with_narrow_questions(&self, max_separated: usize) -> Cost {
        let mut cost = Cost::default();
        let mut together: u64 = self.weights.iter().sum();
        let mut groups = self.weights.len();
        for separated in self.weights.rchunks(max_separated.max(1)) {
            if groups > 1 {
                cost = Cost { total: cost.total + together, worst: cost.worst + 1 };
            }
            together -= separated.iter().sum::<u64>();
            groups -= separated.len();
        }
        cost
    }
}
