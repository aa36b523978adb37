//! Finds the circulation with the largest profit in a network whose bounds change often.
//!
//! This is the primal-dual algorithm for minimum-cost flow, where a profit is a negative cost. Each node has
//! a potential. An arc is kept full if its reduced profit is positive, and at its lower bound if that is
//! negative. Such a flow is optimal once it is balanced, so a change of bounds needs only a local repair.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use crate::games::budget::{Budget, Stop};

pub type NodeId = usize;
pub type ArcId = usize;

/// The smallest and the largest flow that an arc may carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: usize,
    pub max: usize,
}

pub struct FlowArc {
    pub from: NodeId,
    pub to: NodeId,
    pub bounds: Bounds,
    pub flow: usize,
    profit: i64,
}

/// An arc of the residual network: forward along an arc, or backward, which undoes the arc's flow.
#[derive(Clone, Copy)]
struct ResidualArc {
    arc: ArcId,
    forward: bool,
}

#[derive(Clone, Default)]
struct FlowNode {
    outgoing: Vec<ResidualArc>,
    potential: i64,
    /// The incoming flow minus the outgoing flow.
    excess: isize,
}

/// The distance of a node from the nearest node that has an excess.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    cost: i64,
    hops: usize,
}

impl Distance {
    const UNREACHED: Self = Self { cost: i64::MAX, hops: 0 };
}

pub struct Network {
    arcs: Vec<FlowArc>,
    nodes: Vec<FlowNode>,
}

impl Network {
    pub fn new(nodes: usize) -> Self {
        Self { arcs: Vec::new(), nodes: vec![FlowNode::default(); nodes] }
    }

    /// Arcs are numbered from 0 as they are added.
    pub fn add_arc(&mut self, from: NodeId, to: NodeId, capacity: usize, profit: i64) {
        let (arc, bounds) = (self.arcs.len(), Bounds { min: 0, max: capacity });
        self.arcs.push(FlowArc { from, to, bounds, flow: 0, profit });
        self.nodes[from].outgoing.push(ResidualArc { arc, forward: true });
        self.nodes[to].outgoing.push(ResidualArc { arc, forward: false });
        self.set_bounds(arc, bounds);
    }

    pub fn arcs(&self) -> &[FlowArc] {
        &self.arcs
    }

    /// The profit of one more unit on the arc, adjusted by the potentials of its two nodes.
    pub fn reduced_profit(&self, arc: ArcId) -> i64 {
        let FlowArc { from, to, profit, .. } = self.arcs[arc];
        profit + self.nodes[to].potential - self.nodes[from].potential
    }

    pub fn set_bounds(&mut self, arc: ArcId, bounds: Bounds) {
        self.arcs[arc].bounds = bounds;
        let flow = match self.reduced_profit(arc).cmp(&0) {
            Ordering::Greater => bounds.max,
            Ordering::Less => bounds.min,
            Ordering::Equal => self.arcs[arc].flow.clamp(bounds.min, bounds.max),
        };
        self.set_flow(arc, flow);
    }

    /// Makes the flow an optimal circulation. Returns false if the bounds allow no circulation.
    pub fn balance(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        while self.nodes.iter().any(|node| node.excess > 0) {
            budget.spend(self.nodes.len() as u64)?;
            let distances = self.distances_from_excess(budget)?;
            let deficits = self.nodes.iter().zip(&distances).filter(|(node, _)| node.excess < 0);
            let nearest = deficits.map(|(_, distance)| distance.cost).min();
            let Some(nearest) = nearest.filter(|&cost| cost < Distance::UNREACHED.cost) else {
                return Ok(false);
            };
            // After this, the shortest paths to a deficit have cost 0, and no residual arc has a negative
            // cost.
            for (node, distance) in self.nodes.iter_mut().zip(&distances) {
                node.potential += distance.cost.min(nearest);
            }
            self.push_blocking_flow(&distances, budget)?;
        }
        Ok(true)
    }

    /// Finds the distance of every node by Dijkstra's algorithm.
    fn distances_from_excess(&self, budget: &mut Budget) -> Result<Vec<Distance>, Stop> {
        let mut distances = vec![Distance::UNREACHED; self.nodes.len()];
        let mut frontier = BinaryHeap::new();
        for source in (0..self.nodes.len()).filter(|&node| self.nodes[node].excess > 0) {
            distances[source] = Distance { cost: 0, hops: 0 };
            frontier.push(Reverse((distances[source], source)));
        }
        while let Some(Reverse((distance, node))) = frontier.pop() {
            if distance > distances[node] {
                continue;
            }
            let outgoing = &self.nodes[node].outgoing;
            budget.spend(outgoing.len() as u64)?;
            for &residual in outgoing.iter().filter(|&&residual| self.capacity(residual) > 0) {
                let next = self.end(residual);
                let through = Distance { cost: distance.cost + self.cost(residual), hops: distance.hops + 1 };
                if through < distances[next] {
                    distances[next] = through;
                    frontier.push(Reverse((through, next)));
                }
            }
        }
        Ok(distances)
    }

    /// Sends flow from excesses to deficits along arcs of cost 0 that lead to the next level (Dinic's
    /// blocking flow).
    fn push_blocking_flow(&mut self, distances: &[Distance], budget: &mut Budget) -> Result<(), Stop> {
        let mut next_arc = vec![0; self.nodes.len()];
        let mut path: Vec<ResidualArc> = Vec::new();
        for source in 0..self.nodes.len() {
            while self.nodes[source].excess > 0 {
                budget.spend(1)?;
                let node = path.last().map_or(source, |&residual| self.end(residual));
                if self.nodes[node].excess < 0 {
                    self.send(source, &path, node);
                    path.clear();
                } else if let Some(&residual) = self.nodes[node].outgoing.get(next_arc[node]) {
                    let next = self.end(residual);
                    let is_in_next_level = distances[next].hops == distances[node].hops + 1
                        && next_arc[next] < self.nodes[next].outgoing.len();
                    if is_in_next_level && self.capacity(residual) > 0 && self.cost(residual) == 0 {
                        path.push(residual);
                    } else {
                        next_arc[node] += 1;
                    }
                } else if path.pop().is_none() {
                    break;
                }
            }
        }
        Ok(())
    }

    fn send(&mut self, source: NodeId, path: &[ResidualArc], sink: NodeId) {
        let wanted = self.nodes[source].excess.min(-self.nodes[sink].excess).unsigned_abs();
        let amount = path.iter().map(|&residual| self.capacity(residual)).fold(wanted, usize::min);
        for residual in path {
            let flow = self.arcs[residual.arc].flow;
            self.set_flow(residual.arc, if residual.forward { flow + amount } else { flow - amount });
        }
    }

    fn set_flow(&mut self, arc: ArcId, flow: usize) {
        let arc = &mut self.arcs[arc];
        let change = flow.cast_signed() - arc.flow.cast_signed();
        arc.flow = flow;
        self.nodes[arc.from].excess -= change;
        self.nodes[arc.to].excess += change;
    }

    fn end(&self, residual: ResidualArc) -> NodeId {
        let arc = &self.arcs[residual.arc];
        if residual.forward { arc.to } else { arc.from }
    }

    fn capacity(&self, residual: ResidualArc) -> usize {
        let arc = &self.arcs[residual.arc];
        if residual.forward { arc.bounds.max - arc.flow } else { arc.flow - arc.bounds.min }
    }

    /// The reduced cost. It is never negative for an arc that has capacity left.
    fn cost(&self, residual: ResidualArc) -> i64 {
        if residual.forward { -self.reduced_profit(residual.arc) } else { self.reduced_profit(residual.arc) }
    }
}
