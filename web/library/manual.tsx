import { useEffect, useState } from 'preact/hooks';
import front from 'virtual:readme';
import { messageOf } from '../../bench/results/run.js';
import { fetched } from '../fetched.js';
import { Alert, NoSuchPage, Tabs, Waiting, focusOn, useTitle } from '../parts/basics.js';

export function Manual({ page, query }: { page: string; query: URLSearchParams }) {
  const [{ pages, error }, setLoaded] = useState<{ pages?: Readonly<Record<string, string>>; error?: string }>({});
  useEffect(() => {
    fetched(import('virtual:manual')).then(
      (module) => setLoaded({ pages: module.default }),
      (cause: unknown) => setLoaded({ error: messageOf(cause) }),
    );
  }, []);
  const section = query.get('section');
  useEffect(() => {
    if (pages && section) focusOn(section);
  }, [pages, page, section]);
  useTitle(front.contents.find((entry) => entry.page === page)?.title ?? 'Manual');

  if (error) return <Alert>{error}</Alert>;
  if (!pages) return <Waiting>Opening the manual…</Waiting>;
  if (!Object.hasOwn(pages, page)) return <NoSuchPage />;
  return (
    <>
      <Tabs
        label="Manual"
        links={front.contents.map((entry) => [`#/manual/${entry.page}`, entry.title])}
        current={`#/manual/${page}`}
      />
      {/* The build made this HTML from docs/, so no visitor's text is in it. */}
      <article class="manual" dangerouslySetInnerHTML={{ __html: pages[page] }} />
    </>
  );
}
