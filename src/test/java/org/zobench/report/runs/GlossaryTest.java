package org.zobench.report.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;
import org.zobench.problem.Objective;
import org.zobench.report.Report;
import org.zobench.report.Term;

class GlossaryTest {
  private record Own(String name, String description) implements Method {
    @Override
    public void run(Objective f, double[] w, Settings settings, Runnable iterated) {}
  }

  @Test
  void everyBuiltInMethodHasAMeaningOfItsOwn() {
    List<String> meanings = MethodTerms.of(Methods.all()).stream().map(Term::meaning).toList();
    assertEquals(Methods.all().size(), Set.copyOf(meanings).size());
    assertFalse(meanings.toString().contains("user"));
  }

  @Test
  void aUsersMethodDescribesItselfEvenUnderABuiltInName() {
    Report report =
        new Report("", "")
            .terms(Glossary.terms())
            .terms(MethodTerms.of(List.of(new Own("gd", "Guess and dodge."), new Own("mine", ""))));
    Map<String, String> meanings =
        report.terms().stream().collect(Collectors.toMap(Term::name, Term::meaning));
    assertEquals("Guess and dodge.", meanings.get("gd"));
    assertEquals("The user's own method.", meanings.get("mine"));
    assertTrue(meanings.containsKey("oracle"));
  }

  @Test
  void thePlainWordCoordinateIsNotTakenForTheMethod() {
    assertFalse(Glossary.terms().stream().anyMatch(term -> term.appearsIn("each coordinate")));
  }

  @Test
  void budgetsAreSpelledOut() {
    assertEquals("10,000 evaluations", Words.budget(Budget.evals(10_000)));
    assertEquals("50 evaluations (a gradient costing 2)", Words.budget(Budget.measured(50, 2)));
    assertEquals("1 epoch", Words.budget(Budget.epochs(1)));
  }
}
