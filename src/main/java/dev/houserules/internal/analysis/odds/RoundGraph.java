package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.analysis.odds.StateChances.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The states of a repeat whose rounds are all alike, each with where one round takes it. That is
 * worked out once a state, so a round is then arithmetic on arrays.
 */
final class RoundGraph {
  private static final int MOST_STATES = 100_000;
  private static final int MOST_LINKS = 1_000_000;

  /** So many links cost as much to follow as one state does to work out. */
  private static final int LINKS_A_VISIT = 8;

  private static final class StateNode {
    final State state;
    final boolean ends;
    StateNode @Nullable [] targets;
    Probability[] shares = {};
    Probability chance = Probability.NEVER;

    /** Its chance after the round, as in a Probability. */
    double next;

    double nextRest;
    int reachedIn;

    StateNode(State state, boolean ends) {
      this.state = state;
      this.ends = ends;
    }
  }

  private final Map<State, StateNode> nodes = new HashMap<>();
  private final OddsBudget effort;
  private final Predicate<State> isEnd;
  private List<StateNode> current = new ArrayList<>();
  private int links;
  private int round;

  /** The predicate tells what a round gives where the repeat ends before it. */
  RoundGraph(State start, Predicate<State> isEnd, OddsBudget effort) {
    this.effort = effort;
    this.isEnd = isEnd;
    current.add(node(start));
    current.get(0).chance = Probability.CERTAIN;
  }

  int size() {
    return current.size();
  }

  /**
   * Runs a round. False, with no chance moved, where the graph has grown too large to keep.
   *
   * @param ended takes the values of each state that ends, with what its path drew
   */
  boolean advance(Function<State, StateChances> successors, BiConsumer<State, Probability> ended) {
    for (StateNode node : current) {
      if (node.targets == null) {
        if (nodes.size() > MOST_STATES
            || links > MOST_LINKS
            || StateChances.bulk(node.state.value()) > 1) {
          return false;
        }
        link(node, successors.apply(node.state));
      }
    }
    round++;
    List<StateNode> reached = new ArrayList<>();
    long followed = 0;
    for (StateNode node : current) {
      followed += follow(node, reached, ended);
    }
    reached.forEach(node -> node.chance = new Probability(node.next, node.nextRest));
    current = reached;
    effort.visit(followed / LINKS_A_VISIT + reached.size(), 0);
    return true;
  }

  StateChances states() {
    StateChances states = new StateChances(effort);
    current.forEach(node -> states.add(node.state.value(), node.state.drawn(), node.chance));
    return states;
  }

  private int follow(
      StateNode node, List<StateNode> reached, BiConsumer<State, Probability> ended) {
    StateNode[] targets = Objects.requireNonNull(node.targets);
    for (int i = 0; i < targets.length; i++) {
      StateNode target = targets[i];
      if (target.ends) {
        ended.accept(
            new State(node.state.value(), target.state.drawn()), node.shares[i].times(node.chance));
        continue;
      }
      if (target.reachedIn != round) {
        target.reachedIn = round;
        target.next = 0;
        target.nextRest = 0;
        reached.add(target);
      }
      Probability sum =
          new Probability(target.next, target.nextRest).plus(node.shares[i].times(node.chance));
      target.next = sum.value();
      target.nextRest = sum.rest();
    }
    return targets.length;
  }

  private void link(StateNode node, StateChances after) {
    List<StateNode> targets = new ArrayList<>();
    List<Probability> shares = new ArrayList<>();
    after.forEach(
        (state, share) -> {
          targets.add(node(state));
          shares.add(share);
        });
    node.targets = targets.toArray(StateNode[]::new);
    node.shares = shares.toArray(Probability[]::new);
    links += targets.size();
  }

  private StateNode node(State state) {
    return nodes.computeIfAbsent(state, key -> new StateNode(state, isEnd.test(state)));
  }
}
