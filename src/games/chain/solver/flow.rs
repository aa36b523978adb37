//! The most profitable circulation in a network whose bounds keep changing.
//!
//! Each node has a price, and every arc is kept full if it gains at those prices and empty if it loses.
//! Such a flow is optimal as soon as it is balanced, so a change of bounds needs only a local repair.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use crate::games::budget::{Budget, Stop};

pub type NodeId = usize;
pub type ArcId = usize;

/// The least and the most that an arc may carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: usize,
    pub most: usize,
}

pub struct Arc {
    pub from: NodeId,
    pub to: NodeId,
    pub bounds: Bounds,
    pub flow: usize,
    profit: i64,
}

/// A way out of a node: along an arc, or against it by undoing its flow.
#[derive(Clone, Copy)]
struct Way {
    arc: ArcId,
    forward: bool,
}

#[derive(Clone, Default)]
struct Node {
    ways: Vec<Way>,
    price: i64,
    /// What flows in, less what flows out.
    surplus: isize,
}

/// How far a node is from the nearest surplus.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    cost: i64,
    hops: usize,
}

impl Distance {
    const UNREACHED: Self = Self { cost: i64::MAX, hops: 0 };
}

pub struct Network {
    arcs: Vec<Arc>,
    nodes: Vec<Node>,
}

impl Network {
    pub fn new(nodes: usize) -> Self {
        Self { arcs: Vec::new(), nodes: vec![Node::default(); nodes] }
    }

    /// Arcs are numbered from 0 as they are added.
    pub fn add_arc(&mut self, from: NodeId, to: NodeId, capacity: usize, profit: i64) {
        let (arc, bounds) = (self.arcs.len(), Bounds { least: 0, most: capacity });
        self.arcs.push(Arc { from, to, bounds, flow: 0, profit });
        self.nodes[from].ways.push(Way { arc, forward: true });
        self.nodes[to].ways.push(Way { arc, forward: false });
        self.set_bounds(arc, bounds);
    }

    pub fn arcs(&self) -> &[Arc] {
        &self.arcs
    }

    /// What one more unit on the arc would gain at the present prices.
    pub fn gain(&self, arc: ArcId) -> i64 {
        let Arc { from, to, profit, .. } = self.arcs[arc];
        profit + self.nodes[to].price - self.nodes[from].price
    }

    pub fn set_bounds(&mut self, arc: ArcId, bounds: Bounds) {
        self.arcs[arc].bounds = bounds;
        let flow = match self.gain(arc).cmp(&0) {
            Ordering::Greater => bounds.most,
            Ordering::Less => bounds.least,
            Ordering::Equal => self.arcs[arc].flow.clamp(bounds.least, bounds.most),
        };
        self.set_flow(arc, flow);
    }

    /// Makes the flow an optimal circulation, and says whether the bounds allow any.
    pub fn balance(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        while self.nodes.iter().any(|node| node.surplus > 0) {
            budget.spend(self.nodes.len() as u64)?;
            let distances = self.distances_from_surplus(budget)?;
            let shortages = self.nodes.iter().zip(&distances).filter(|(node, _)| node.surplus < 0);
            let nearest = shortages.map(|(_, distance)| distance.cost).min();
            let Some(nearest) = nearest.filter(|&cost| cost < Distance::UNREACHED.cost) else {
                return Ok(false);
            };
            // This makes the cheapest ways to a shortage free, and no way cheaper than that.
            for (node, distance) in self.nodes.iter_mut().zip(&distances) {
                node.price += distance.cost.min(nearest);
            }
            self.drain(&distances, budget)?;
        }
        Ok(true)
    }

    /// Dijkstra's algorithm.
    fn distances_from_surplus(&self, budget: &mut Budget) -> Result<Vec<Distance>, Stop> {
        let mut distances = vec![Distance::UNREACHED; self.nodes.len()];
        let mut frontier = BinaryHeap::new();
        for source in (0..self.nodes.len()).filter(|&node| self.nodes[node].surplus > 0) {
            distances[source] = Distance { cost: 0, hops: 0 };
            frontier.push(Reverse((distances[source], source)));
        }
        while let Some(Reverse((distance, node))) = frontier.pop() {
            if distance > distances[node] {
                continue;
            }
            budget.spend(self.nodes[node].ways.len() as u64)?;
            for &way in self.nodes[node].ways.iter().filter(|&&way| self.room(way) > 0) {
                let next = self.end(way);
                let through = Distance { cost: distance.cost + self.cost(way), hops: distance.hops + 1 };
                if through < distances[next] {
                    distances[next] = through;
                    frontier.push(Reverse((through, next)));
                }
            }
        }
        Ok(distances)
    }

    /// Sends surpluses to shortages along free ways that lead a hop further out (Dinic's blocking flow).
    fn drain(&mut self, distances: &[Distance], budget: &mut Budget) -> Result<(), Stop> {
        let mut given_up = vec![0; self.nodes.len()];
        let mut path: Vec<Way> = Vec::new();
        for source in 0..self.nodes.len() {
            while self.nodes[source].surplus > 0 {
                budget.spend(1)?;
                let node = path.last().map_or(source, |&way| self.end(way));
                if self.nodes[node].surplus < 0 {
                    self.send(source, &path, node);
                    path.clear();
                } else if let Some(&way) = self.nodes[node].ways.get(given_up[node]) {
                    let next = self.end(way);
                    let leads_on = distances[next].hops == distances[node].hops + 1
                        && given_up[next] < self.nodes[next].ways.len();
                    if leads_on && self.room(way) > 0 && self.cost(way) == 0 {
                        path.push(way);
                    } else {
                        given_up[node] += 1;
                    }
                } else if path.pop().is_none() {
                    break;
                }
            }
        }
        Ok(())
    }

    fn send(&mut self, source: NodeId, path: &[Way], sink: NodeId) {
        let wanted = self.nodes[source].surplus.min(-self.nodes[sink].surplus).unsigned_abs();
        let amount = path.iter().map(|&way| self.room(way)).fold(wanted, usize::min);
        for way in path {
            let flow = self.arcs[way.arc].flow;
            self.set_flow(way.arc, if way.forward { flow + amount } else { flow - amount });
        }
    }

    fn set_flow(&mut self, arc: ArcId, flow: usize) {
        let arc = &mut self.arcs[arc];
        let change = flow.cast_signed() - arc.flow.cast_signed();
        arc.flow = flow;
        self.nodes[arc.from].surplus -= change;
        self.nodes[arc.to].surplus += change;
    }

    fn end(&self, way: Way) -> NodeId {
        let arc = &self.arcs[way.arc];
        if way.forward { arc.to } else { arc.from }
    }

    fn room(&self, way: Way) -> usize {
        let arc = &self.arcs[way.arc];
        if way.forward { arc.bounds.most - arc.flow } else { arc.flow - arc.bounds.least }
    }

    /// Never negative where there is room.
    fn cost(&self, way: Way) -> i64 {
        if way.forward { -self.gain(way.arc) } else { self.gain(way.arc) }
    }
}
