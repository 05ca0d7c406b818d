import numpy as np
import pytest

from ocr_assets.tools.train.regression import SparseRows, fit_logistic


@pytest.mark.parametrize(("examples", "classes"), [(4, 2), (60, 2), (60, 3), (300, 12)])
def test_it_fits_what_scikit_learn_does(examples, classes):
    linear_model = pytest.importorskip("sklearn.linear_model")
    random = np.random.default_rng(examples + classes)
    labels = np.append(np.arange(classes), random.geometric(0.3, examples - classes) % classes)
    dense = random.random((examples, 200)) * (random.random((examples, 200)) < 0.05)
    dense[np.arange(examples), labels] += random.random(examples)
    dense[-1] = 0
    columns = [np.flatnonzero(row) for row in dense]
    rows = SparseRows(columns, [row[row != 0] for row in dense], 200)

    weights, intercepts = fit_logistic(rows, labels, 30)

    reference = linear_model.LogisticRegression(
        C=30, class_weight="balanced", tol=1e-8, max_iter=10_000
    ).fit(dense, labels)
    unseen = random.random((50, 200)) * (random.random((50, 200)) < 0.05)
    odds = np.exp(unseen @ weights.T + intercepts)
    probabilities = odds / odds.sum(axis=1, keepdims=True)
    assert probabilities == pytest.approx(reference.predict_proba(unseen), abs=0.01)
