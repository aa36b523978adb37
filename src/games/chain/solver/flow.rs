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
            if !self.reprice(budget)? {
                return Ok(false);
            }
            self.drain(budget)?;
        }
        Ok(true)
    }

    /// Moves the prices until some way from a surplus to a shortage costs nothing (Dijkstra's algorithm).
    /// Says whether there is a way at all.
    fn reprice(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut distances: Vec<i64> =
            self.nodes.iter().map(|node| if node.surplus > 0 { 0 } else { i64::MAX }).collect();
        let sources = (0..self.nodes.len()).filter(|&node| distances[node] == 0);
        let mut frontier: BinaryHeap<_> = sources.map(|node| Reverse((0, node))).collect();
        while let Some(Reverse((distance, node))) = frontier.pop() {
            if distance > distances[node] {
                continue;
            }
            if self.nodes[node].surplus < 0 {
                for (node, own) in self.nodes.iter_mut().zip(distances) {
                    node.price += own.min(distance);
                }
                return Ok(true);
            }
            budget.spend(self.nodes[node].ways.len() as u64)?;
            for &way in self.nodes[node].ways.iter().filter(|&&way| self.room(way) > 0) {
                let (next, through) = (self.end(way), distance + self.cost(way));
                if through < distances[next] {
                    distances[next] = through;
                    frontier.push(Reverse((through, next)));
                }
            }
        }
        Ok(false)
    }

    /// Sends surpluses to shortages along ways that cost nothing, giving up each way at most once.
    fn drain(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let mut given_up = vec![0; self.nodes.len()];
        let mut on_path = vec![false; self.nodes.len()];
        let mut path: Vec<Way> = Vec::new();
        for source in 0..self.nodes.len() {
            while self.nodes[source].surplus > 0 {
                budget.spend(1)?;
                let node = path.last().map_or(source, |&way| self.end(way));
                if self.nodes[node].surplus < 0 {
                    self.send(source, &path, node);
                    path.drain(..).for_each(|way| on_path[self.end(way)] = false);
                } else if let Some(&way) = self.nodes[node].ways.get(given_up[node]) {
                    let next = self.end(way);
                    let dead_end = given_up[next] == self.nodes[next].ways.len();
                    if self.room(way) == 0
                        || self.cost(way) > 0
                        || next == source
                        || on_path[next]
                        || dead_end
                    {
                        given_up[node] += 1;
                    } else {
                        on_path[next] = true;
                        path.push(way);
                    }
                } else if path.pop().is_some() {
                    on_path[node] = false;
                } else {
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
