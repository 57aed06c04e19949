package org.zobench.study;

import java.util.Locale;
import java.util.function.Function;
import org.zobench.experiment.Workload;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.StudySize;
import org.zobench.report.Arguments;
import org.zobench.report.Section;

/** The parts of the study, in order. */
public enum Part {
  Q0(2, 2),
  Q1(0.5, 0.5),
  Q2(2, 5),
  Q3(4.5, 18),
  Q4(2, 11),
  Q5(4, 11),
  Q6(4, 11),
  Q7(10, 60),
  Q8(5.5, 85),
  Q9(4.5, 65),
  THEORY(2.5, 26);

  private static final double MNIST_VALUE_SECONDS = 1.8e-4;

  private final double quickSeconds;
  private final double usualSeconds;

  /** The seconds are those on two digits of MNIST, and serve the progress bar. */
  Part(double quickSeconds, double usualSeconds) {
    this.quickSeconds = quickSeconds;
    this.usualSeconds = usualSeconds;
  }

  /** Guesses how long this part takes after the earlier ones, without the timing of oracles. */
  public double expectedSeconds(Study study) {
    double dataSize = Math.max(0.1, Workload.ofValue(study.problem()) / MNIST_VALUE_SECONDS);
    return dataSize
        * (study.size() == StudySize.QUICK ? quickSeconds : usualSeconds * study.sized(1, 1, 6));
  }

  /** Adds the option that selects a size. */
  public static Arguments withSize(Arguments arguments, StudySize size) {
    return arguments
        .flag("--quick", size == StudySize.QUICK)
        .flag("--full", size == StudySize.FULL);
  }

  /**
   * Computes this part's findings, and words them.
   *
   * @param commandLine turns a command and its own options into the whole line that a user types
   */
  public Section run(Study study, Function<Arguments, String> commandLine) {
    study.progress().begin("Study " + this);
    Section section =
        switch (this) {
          case Q0 -> Q0Problem.section(Q0Problem.compute(study));
          case Q1 -> Q1Autodiff.section(Q1Autodiff.compute(study));
          case Q2 -> Q2GradientDescent.section(Q2GradientDescent.compute(study));
          case Q3 -> Q3StochasticGradients.section(Q3StochasticGradients.compute(study));
          case Q4 -> Q4Adagrad.section(Q4Adagrad.compute(study));
          case Q5 -> Q5SparseWeights.section(Q5SparseWeights.compute(study));
          case Q6 -> Q6LeastSquares.section(Q6LeastSquares.compute(study));
          case Q7 -> Q7FixedBudget.section(Q7FixedBudget.compute(study), commandLine);
          case Q8 -> Q8StochasticZerothOrder.section(Q8StochasticZerothOrder.compute(study));
          case Q9 -> Q9ProximalZerothOrder.section(Q9ProximalZerothOrder.compute(study));
          case THEORY -> Theory.section(Theory.compute(study));
        };
    Arguments alone = withSize(new Arguments("study", toString()), study.size());
    // Q7 names its own command.
    return this == Q7 ? section : section.command(commandLine.apply(alone));
  }

  /** Returns the name in a report: {@code Q3} or {@code Theory}. */
  public String label() {
    return StudyWords.capitalized(toString());
  }

  /** Returns the spelling of the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
