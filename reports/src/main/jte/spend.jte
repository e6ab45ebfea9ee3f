@import showrunner.reports.journal.Spend
@import showrunner.reports.text.Plain
@param String name
@param Spend spend
<tr>
  <th scope="row">${name}</th>
  <td>${Plain.number(spend.calls())}</td>
  <td>${Plain.number(spend.images())}</td>
  <td>${Plain.number(spend.inputTokens())}</td>
  <td>${Plain.number(spend.cachedTokens())}</td>
  <td>${Plain.number(spend.outputTokens())}</td>
  <td>${spend.cost() == null ? "no prices set" : Plain.money(spend.cost())}</td>
</tr>
